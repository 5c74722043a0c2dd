/** The engines: the one search loop with its frontier, deepening, bidirectional search and the value table. */
package searchlight.model.search;
