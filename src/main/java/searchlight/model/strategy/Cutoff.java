package searchlight.model.strategy;

/** What a {@link Strategy}'s bound limits. */
public enum Cutoff {
    NONE,
    /** The number of moves, with one fixed limit. */
    DEPTH,
    /** The number of moves, in passes that each allow more. */
    RISING_DEPTH,
    /** The sum of g and h, in passes that each allow more. */
    RISING_F;
}
