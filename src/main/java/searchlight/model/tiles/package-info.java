/** Sliding tiles: boards from 2×2 to 4×4, their moves and their heuristics. */
package searchlight.model.tiles;
