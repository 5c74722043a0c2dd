package searchlight.model.puzzle;

import searchlight.model.option.NamedConstant;
import searchlight.model.strategy.Revisit;

/** The rules for repeated states, as courses name them. */
public enum Pruning implements NamedConstant {
    REACHED("Reached table", "One node for each state. A better route may take its place."),
    NONE("Tree search", "Every route joins the frontier, even round a cycle."),
    PARENT("No going back", "Every route joins, unless it undoes the last move."),
    CYCLES("Cycle pruning", "Path checking: every route joins, unless it returns to its own path."),
    CLOSED("Closed set", "Graph search, or the extended set: a node of an expanded state is dropped as it leaves."),
    CLOSED_REOPEN("Closed set, reopened", "A node of an expanded state is dropped as it leaves, unless it is cheaper."),
    SEEN("Visited list", "Only the first route to a state joins the frontier.");

    private final String label;
    private final String description;

    Pruning(String label, String description) {
        this.label = label;
        this.description = description;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String description() {
        return description;
    }

    /**
     * The rule that the loop follows. For {@link #REACHED} that depends on the algorithm, whose rule is {@code own}.
     */
    Revisit revisit(Revisit own) {
        return switch (this) {
            case REACHED -> own;
            case NONE -> Revisit.ALWAYS;
            case PARENT -> Revisit.UNLESS_PARENT;
            case CYCLES -> Revisit.UNLESS_ON_PATH;
            case CLOSED -> Revisit.DROP_IF_CLOSED;
            case CLOSED_REOPEN -> Revisit.DROP_UNLESS_CHEAPER;
            case SEEN -> Revisit.NEVER;
        };
    }
}
