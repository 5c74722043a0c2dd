/** The picture of a grid. */
package searchlight.view.picture.grid;
