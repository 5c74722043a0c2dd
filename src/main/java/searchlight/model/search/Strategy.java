package searchlight.model.search;

/**
 * Everything that tells one search from another. The frontier is ordered by priority, then tie key, then age.
 *
 * @param bound routes past it are cut off: a number of moves (as a cost) where shallower routes win, otherwise f
 */
public record Strategy(
        Priority priority,
        Ties ties,
        Revisit revisit,
        GoalTest goalTest,
        Heuristic heuristic,
        double weight,
        long bound) {

    public static final Strategy BREADTH_FIRST = blind(Priority.OLDEST, Ties.OLDEST, Revisit.NEVER);
    public static final Strategy UNIFORM_COST = blind(Priority.G, Ties.OLDEST, Revisit.IF_CHEAPER);

    /** With no heuristic and no bound. */
    public static Strategy blind(Priority priority, Ties ties, Revisit revisit) {
        return new Strategy(priority, ties, revisit, GoalTest.ON_REMOVAL, Heuristic.ZERO, 1, Cost.INFINITE);
    }

    public Strategy withBound(long newBound) {
        return new Strategy(priority, ties, revisit, goalTest, heuristic, weight, newBound);
    }

    public boolean isBounded() {
        return bound < Cost.INFINITE;
    }

    public boolean countsMoves() {
        return revisit == Revisit.IF_SHALLOWER;
    }

    /** Whether h affects the search, through the order or through the bound. */
    public boolean usesHeuristic() {
        return priority.usesHeuristic() || (isBounded() && !countsMoves());
    }

    public long priorityOf(long g, long h) {
        return priority.of(g, h, weight);
    }

    public long tieKey(Problem problem, int state, long h) {
        return switch (ties) {
            case LOWEST_H -> h;
            case CUBE -> problem.tieRank(state);
            case OLDEST, NEWEST -> 0;
        };
    }

    public boolean prefersNewest() {
        return ties == Ties.NEWEST;
    }
}
