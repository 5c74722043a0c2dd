/** The knight on a cube: its world, its problem and its heuristics. */
package searchlight.model.cube;
