/** The commands and the clicks that set up sliding tiles. */
package searchlight.view.window.tiles;
