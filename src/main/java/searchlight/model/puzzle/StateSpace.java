package searchlight.model.puzzle;

import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Problem;

/** A puzzle's states and moves, with a heuristic over those states. */
public record StateSpace(Problem problem, Heuristic heuristic) {}
