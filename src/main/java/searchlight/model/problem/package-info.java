/**
 * What a search is asked: states, the places that show them, moves, costs and heuristics, and the plan that answers it.
 */
package searchlight.model.problem;
