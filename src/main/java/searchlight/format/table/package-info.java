/** Cutting lines of text into the rows and cells of a map. */
package searchlight.format.table;
