/** Reading graphs from their own kinds of file, and writing them as text. */
package searchlight.format.graph;
