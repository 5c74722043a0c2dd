/** Graphs kept as lines and tables: edge lists, lists of neighbours and matrices. */
package searchlight.format.graph.rows;
