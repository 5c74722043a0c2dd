package searchlight.model.strategy;

import static searchlight.model.trace.Trace.NONE;

import searchlight.model.problem.Cost;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.SearchTree;

/**
 * What happens to a second route to a state. The loop obeys the rule, and the sentence, the pseudocode and the worksheet
 * ask it for their words.
 *
 * <p>A rule acts in up to three ways: a route must get under its state's {@link #bar}, must not lead back along its
 * own path, and may be {@link #drops dropped} as it leaves the frontier.
 */
public enum Revisit {
    NEVER(Duplicates.REPLACE, "it was reached before", "A state that has been reached before is never added again."),
    WHILE_ON_FRONTIER(
            Duplicates.REPLACE,
            "it is closed",
            "A state reached again while on the frontier moves to the top. An expanded state is skipped."),
    IF_CHEAPER_ON_FRONTIER(
            Duplicates.REPLACE,
            "it is closed, or was reached for g or less",
            "A cheaper route to a state on the frontier replaces its node with a new one. An expanded state is skipped."),
    IF_CHEAPER(
            Duplicates.REPLACE,
            "reached for g or less",
            "Only a cheaper route adds a state again, as a new node in place of the old."),
    IF_SHALLOWER(
            Duplicates.REPLACE,
            "reached at this depth or less",
            "Only a route with fewer moves adds a state again, as a new node in place of the old."),
    ALWAYS(
            Duplicates.WAIT,
            "",
            "This is tree search: every successor joins the frontier, even if its state has been met before."),
    UNLESS_PARENT(
            Duplicates.WAIT,
            "it undoes the move to n",
            "Every successor joins the frontier, unless it undoes the last move. A state may wait there several times."),
    UNLESS_ON_PATH(
            Duplicates.WAIT,
            "it is on the path to n",
            "Every successor joins the frontier, unless its state is on its own path. A state may wait there several times."),
    DROP_IF_CLOSED(
            Duplicates.WAIT_OR_DROP,
            "",
            "Every successor joins the frontier. A node whose state has been expanded is dropped when it leaves, and does"
                    + " not count as taken."),
    DROP_UNLESS_CHEAPER(
            Duplicates.WAIT_OR_DROP,
            "",
            "Every successor joins the frontier. A node whose state has been expanded is dropped when it leaves, and does"
                    + " not count as taken, unless it is cheaper than when its state was last expanded.");

    /** The {@link #bar} of a state that accepts no more routes. */
    public static final long SHUT = -1;

    private final Duplicates duplicates;
    private final String skipCondition;
    private final String statement;

    Revisit(Duplicates duplicates, String skipCondition, String statement) {
        this.duplicates = duplicates;
        this.skipCondition = skipCondition;
        this.statement = statement;
    }

    public Duplicates duplicates() {
        return duplicates;
    }

    /**
     * The cost or depth that another route to a state must be less than, if it is to be kept. {@code measure} is the
     * cost or depth of the node that the state already has.
     */
    public long bar(long measure, boolean expanded) {
        return switch (this) {
            case IF_CHEAPER, IF_SHALLOWER -> measure;
            case IF_CHEAPER_ON_FRONTIER -> expanded ? SHUT : measure;
            case WHILE_ON_FRONTIER -> expanded ? SHUT : Cost.INFINITE;
            case NEVER -> SHUT;
            default -> Cost.INFINITE;
        };
    }

    /** Whether {@link #bar} shuts a state for good once it is expanded. */
    public boolean shutsExpanded() {
        return bar(0, true) == SHUT;
    }

    /** The node on the path to {@code from} that forbids a move on to the state, or NONE. */
    public int ancestorBarring(SearchTree tree, int from, int state) {
        if (this == UNLESS_PARENT) {
            int parent = tree.parent(from);
            return parent != NONE && tree.state(parent) == state ? parent : NONE;
        }
        int at = checksPath() ? from : NONE;
        while (at != NONE && tree.state(at) != state) {
            at = tree.parent(at);
        }
        return at;
    }

    /** Whether a successor may not lead back to any state on its path. */
    public boolean checksPath() {
        return this == UNLESS_ON_PATH;
    }

    /** Whether a node of cost {@code g} is dropped as it leaves, if its state was last expanded at {@code closedG}. */
    public boolean drops(long g, long closedG) {
        return this == DROP_IF_CLOSED || (this == DROP_UNLESS_CHEAPER && g >= closedG);
    }

    /** Whether the search marks the states that it has expanded. Tree search does not. */
    public boolean closesStates() {
        return duplicates != Duplicates.WAIT;
    }

    /** Whether a better route puts a closed state back on the frontier in place of its old node. */
    public boolean reopens() {
        return this == IF_CHEAPER || this == IF_SHALLOWER;
    }

    /** Whether a cheaper route counts even after its state has been expanded. */
    public boolean heedsLateRoutes() {
        return reopens() || this == DROP_UNLESS_CHEAPER || !closesStates();
    }

    /** Whether any later route to a waiting state takes its place, cheaper or not. */
    public boolean movesToTop() {
        return this == WHILE_ON_FRONTIER;
    }

    /** Whether a path may go round a cycle any number of times. */
    public boolean allowsCycles() {
        return this == ALWAYS || this == UNLESS_PARENT;
    }

    /** Completes "skip s if", in pseudocode. Empty if no successor is skipped. */
    public String skipCondition() {
        return skipCondition;
    }

    /** Completes "drop n if", in pseudocode. Empty if no node is dropped. */
    public String dropCondition() {
        return switch (this) {
            case DROP_IF_CLOSED -> "its state is closed";
            case DROP_UNLESS_CHEAPER -> "its state was closed with g(n) or less";
            default -> "";
        };
    }

    /** The line of pseudocode that adds a successor. */
    public String addLine() {
        boolean replaces = duplicates == Duplicates.REPLACE && this != NEVER;
        return "put s on the frontier" + (replaces ? ", in place of its older node" : "");
    }

    /** The rule in sentences, for a student who is to follow it by hand. */
    public String statement() {
        return statement;
    }
}
