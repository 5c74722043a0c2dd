package searchlight.model.trace;

/** What a new node means for the earlier nodes of its state. */
public enum Duplicates {
    /** It takes their place, so a state is on the frontier at most once. */
    REPLACE,
    /** It waits beside them, and each is expanded in its turn. */
    WAIT,
    /** It waits beside them, but may be dropped as it leaves if one of them has been expanded. */
    WAIT_OR_DROP
}
