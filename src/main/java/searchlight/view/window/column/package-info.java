/** The column left of the picture: the algorithm, and folds for the settings, the tools and the layers. */
package searchlight.view.window.column;
