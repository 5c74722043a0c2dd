package searchlight.format.reader;

/** How well a reading fits a text, from worst to best. */
public enum Fit {
    /** Nothing suggests it, so it is taken only if the user names its kind. */
    ON_REQUEST,
    /** It is taken if the user's other options point to its kind, as {@code --start 0,2} points to a grid. */
    POSSIBLE,
    /** As well as any table of symbols fits a map. If two such readings succeed, the user is asked. */
    PLAUSIBLE,
    /** Better than a map, but not by enough to go unasked. */
    LIKELY,
    /** It is taken unless the user's options point to another kind. */
    CLEAR,
    /** It is taken unless the user names another kind. */
    SURE;

    public boolean isAtLeast(Fit other) {
        return compareTo(other) >= 0;
    }

    public Fit or(Fit other) {
        return isAtLeast(other) ? this : other;
    }
}
