package searchlight.model.search;

/** What orders the frontier. The lowest value leaves first. */
public enum Priority {
    /** A queue. */
    OLDEST,
    /** A stack. */
    NEWEST,
    G,
    H,
    F,
    WEIGHTED_F;

    long of(long g, long h, double weight) {
        return switch (this) {
            case OLDEST, NEWEST -> 0;
            case G -> g;
            case H -> h;
            case F -> g + h;
            case WEIGHTED_F -> g + Math.min(Cost.INFINITE, Math.round(weight * (double) h));
        };
    }

    public boolean usesHeuristic() {
        return this == H || this == F || this == WEIGHTED_F;
    }

    /** Whether age alone decides, which leaves no ties to break. */
    public boolean isByAge() {
        return this == OLDEST || this == NEWEST;
    }
}
