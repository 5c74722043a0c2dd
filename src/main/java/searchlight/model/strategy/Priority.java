package searchlight.model.strategy;

import searchlight.model.problem.Cost;

/** What orders the frontier. The lowest value leaves first. */
public enum Priority {
    /** A queue. */
    OLDEST,
    /** A stack. Age decides only among the successors of one node. */
    NEWEST,
    G,
    H,
    F,
    WEIGHTED_F,
    /** A stack on which each node's successors are sorted by h. */
    STACK_BY_H,
    /** Level by level, and by h within a level. */
    LEVEL_BY_H;

    long of(long g, long h, double weight) {
        return switch (this) {
            case OLDEST, NEWEST -> 0;
            case G -> g;
            case H, STACK_BY_H, LEVEL_BY_H -> h;
            case F -> g + h;
            case WEIGHTED_F -> g + Math.min(Cost.INFINITE, Math.round(weight * (double) h));
        };
    }

    public boolean usesHeuristic() {
        return isH() || this == F || this == WEIGHTED_F;
    }

    /** Whether the number that nodes are ranked by is h alone. */
    public boolean isH() {
        return this == H || this == STACK_BY_H || this == LEVEL_BY_H;
    }

    public boolean usesCost() {
        return this == G || this == F || this == WEIGHTED_F;
    }

    public boolean isStack() {
        return this == NEWEST || this == STACK_BY_H;
    }

    /** Whether age alone decides, which leaves no ties to break. */
    public boolean isByAge() {
        return this == OLDEST || this == NEWEST;
    }
}
