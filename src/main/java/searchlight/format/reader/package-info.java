/** What every reader takes and gives. */
package searchlight.format.reader;
