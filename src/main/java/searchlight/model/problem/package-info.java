/** What a search is asked: states, moves, costs and heuristics, and the plan that answers it. */
package searchlight.model.problem;
