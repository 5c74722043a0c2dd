/** The picture of a named graph. */
package searchlight.view.picture.graph;
