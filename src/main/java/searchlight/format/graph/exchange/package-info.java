/** Graphs in the formats of other programs: DOT, GraphML, DIMACS and Berkeley's tests. */
package searchlight.format.graph.exchange;
