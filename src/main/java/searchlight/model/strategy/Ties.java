package searchlight.model.strategy;

import java.util.List;
import searchlight.model.option.NamedConstant;

/** Which of two nodes with equal priority leaves the frontier first. */
public enum Ties implements NamedConstant {
    LOWEST_H("Lowest h, then oldest"),
    OLDEST("Oldest"),
    NEWEST("Newest"),
    /** As if each node's successors joined the frontier in reverse, and the newest left first. AIPython does this. */
    NEWEST_PARENT("Last expansion, first successor"),
    /** The order of {@link Problem#tieRank}. */
    CUBE("Nearest, then x, y, z"),
    ALPHABETICAL("Alphabetical"),
    ALPHABETICAL_PATH("Alphabetical by path");

    public static final List<Ties> GENERAL =
            List.of(LOWEST_H, OLDEST, NEWEST, ALPHABETICAL, ALPHABETICAL_PATH, NEWEST_PARENT);

    private final String label;

    Ties(String label) {
        this.label = label;
    }

    /** Whether the rule breaks ties only in a search that has a heuristic. */
    public boolean needsHeuristic() {
        return this == LOWEST_H || this == CUBE;
    }

    @Override
    public String label() {
        return label;
    }
}
