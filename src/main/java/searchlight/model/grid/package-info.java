/** Grids for one traveller: their cells, moves, heuristics and generators. */
package searchlight.model.grid;
