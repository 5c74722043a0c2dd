/** CSV files and workbooks, as rows of cells that have no meaning yet. */
package searchlight.format.cells;
