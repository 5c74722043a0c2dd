/** What a user sets up: a puzzle, and the algorithm and settings to solve it with. */
package searchlight.model.puzzle;
