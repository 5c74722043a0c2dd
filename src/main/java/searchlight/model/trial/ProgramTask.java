package searchlight.model.trial;

import java.util.Set;
import searchlight.model.grid.GridRules;
import searchlight.model.option.NamedConstant;
import searchlight.model.output.Shows;

/** What a student's program is meant to do. */
public enum ProgramTask implements NamedConstant {
    VALUES("Value table of a grid", 2000),
    POLICY("Policy of a grid", 2000),
    PATH("Cheapest path on a grid", 2000),
    GRAPH("Cheapest path in a graph", 2000),
    TOKENS("Shortest moves for two tokens", 2000),
    KNIGHT("Shortest knight's path on a cube", 500);

    private final String label;
    private final int usualCount;

    ProgramTask(String label, int usualCount) {
        this.label = label;
        this.usualCount = usualCount;
    }

    @Override
    public String label() {
        return label;
    }

    /** How many problems a function answers in a few seconds. */
    public int usualCount() {
        return usualCount;
    }

    public boolean wantsTable() {
        return this == VALUES || this == POLICY;
    }

    /** Whether the moves and the cost of a step can be chosen. */
    public boolean hasGridRules() {
        return wantsTable() || this == PATH;
    }

    /** The forms that an answer may take. */
    public Set<Shows> shows() {
        return switch (this) {
            case VALUES -> Set.of(Shows.VALUES);
            case POLICY -> Set.of(Shows.POLICY);
            case PATH -> Set.of(Shows.PATH, Shows.MOVES);
            case GRAPH, KNIGHT -> Set.of(Shows.PATH);
            case TOKENS -> Set.of(Shows.MOVES);
        };
    }

    /**
     * @param varies whether the program takes the cost of a step, or the side of the cube, so that it may be varied
     */
    public Trials trials(GridRules rules, boolean varies) {
        return switch (this) {
            case VALUES, POLICY, PATH, TOKENS -> new GridTrials(this, rules, varies);
            case GRAPH -> new GraphTrials();
            case KNIGHT -> new KnightTrials(varies);
        };
    }
}
