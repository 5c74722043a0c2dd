package searchlight.model.search;

/** A puzzle's states and moves, with a heuristic over those states. */
public record StateSpace(Problem problem, Heuristic heuristic) {}
