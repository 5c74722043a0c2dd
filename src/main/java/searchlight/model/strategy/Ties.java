package searchlight.model.strategy;

import java.util.List;
import searchlight.model.option.Named;

/** Which of two nodes with equal priority leaves the frontier first. */
public enum Ties implements Named {
    LOWEST_H("lowest-h", "Lowest h, then oldest"),
    OLDEST("oldest", "Oldest"),
    NEWEST("newest", "Newest"),
    /** As if each node's successors joined the frontier in reverse, and the newest left first. AIPython does this. */
    NEWEST_PARENT("newest-parent", "Last expansion, first successor"),
    /** The order of {@link Problem#tieRank}. */
    CUBE("cube", "Nearest, then x, y, z"),
    ALPHABETICAL("alphabetical", "Alphabetical"),
    ALPHABETICAL_PATH("alphabetical-path", "Alphabetical by path");

    public static final List<Ties> GENERAL =
            List.of(LOWEST_H, OLDEST, NEWEST, ALPHABETICAL, ALPHABETICAL_PATH, NEWEST_PARENT);

    private final String id;
    private final String label;

    Ties(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** Whether it can part two nodes only in a search that has a heuristic. */
    public boolean needsHeuristic() {
        return this == LOWEST_H || this == CUBE;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }
}
