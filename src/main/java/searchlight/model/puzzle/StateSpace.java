package searchlight.model.puzzle;

import searchlight.model.search.Heuristic;
import searchlight.model.search.Problem;

/** A puzzle's states and moves, with a heuristic over those states. */
public record StateSpace(Problem problem, Heuristic heuristic) {}
