/** The draft that every reader of graphs fills in, and our own notation for a graph. */
package searchlight.format.graph;
