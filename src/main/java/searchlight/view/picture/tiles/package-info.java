/** The picture of sliding tiles: the board on show with its sum, the goal, and the search tree beside them. */
package searchlight.view.picture.tiles;
