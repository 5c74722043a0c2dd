/** The column left of the picture: what is open, the algorithm, and the settings. */
package searchlight.view.window.column;
