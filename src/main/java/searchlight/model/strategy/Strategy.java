package searchlight.model.strategy;

import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.trace.Duplicates;

/**
 * Everything that tells one search from another. {@link NodeOrder} turns the priority and the ties into one order.
 *
 * @param ties for a stack, which of one node's successors leaves first: the oldest or the newest
 * @param bound routes past it are cut off: a number of moves (as a cost) or an f, as {@code cutoff} says
 * @param width how many nodes of each level a beam keeps; 0 for any other search
 */
public record Strategy(
        Priority priority,
        Ties ties,
        Revisit revisit,
        GoalTest goalTest,
        Heuristic heuristic,
        double weight,
        Cutoff cutoff,
        long bound,
        int width) {

    public static final Strategy BREADTH_FIRST = blind(Priority.OLDEST, Revisit.NEVER);
    public static final Strategy UNIFORM_COST = blind(Priority.G, Revisit.IF_CHEAPER);

    private static Strategy blind(Priority priority, Revisit revisit) {
        return new Strategy(
                priority, Ties.OLDEST, revisit, GoalTest.ON_REMOVAL, Heuristic.ZERO, 1, Cutoff.NONE, Cost.INFINITE, 0);
    }

    public Strategy withBound(long newBound) {
        return new Strategy(priority, ties, revisit, goalTest, heuristic, weight, cutoff, newBound, width);
    }

    public boolean isBounded() {
        return bound < Cost.INFINITE;
    }

    public boolean isBeam() {
        return width > 0;
    }

    /** Whether a node may leave the frontier and not be expanded. */
    public boolean dropsNodes() {
        return isBeam() || revisit.duplicates() == Duplicates.WAIT_OR_DROP;
    }

    /** Whether routes are measured in moves, and not by their cost. */
    public boolean countsMoves() {
        return cutoff == Cutoff.DEPTH || cutoff == Cutoff.RISING_DEPTH;
    }

    /** Whether h affects the search, through the order or through the bound. */
    public boolean usesHeuristic() {
        return priority.usesHeuristic() || cutoff == Cutoff.RISING_F;
    }

    public long priorityOf(long g, long h) {
        return priority.of(g, h, weight);
    }

    public boolean prefersNewest() {
        return ties == Ties.NEWEST;
    }

    /** Whether this is a stack that gives up a node's first successor first. */
    public boolean takesFirstSuccessor() {
        return priority.isStack() && !prefersNewest();
    }
}
