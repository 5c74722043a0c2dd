/** The commands and panels that belong to one kind of problem: the cube, tiles, tokens, trips and slippery grids. */
package searchlight.view.window.problem;
