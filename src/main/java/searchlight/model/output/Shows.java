package searchlight.model.output;

import java.util.EnumSet;
import java.util.Set;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Puzzle;

/** What a program's output is an answer to. */
public enum Shows implements Named {
    VALUES("values", "A value table"),
    POLICY("policy", "A policy"),
    PATH("path", "A path"),
    MOVES("moves", "A list of moves"),
    ORDER("order", "An order of expansion");

    private final String id;
    private final String label;

    Shows(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** Those that a program could print for the puzzle. */
    public static Set<Shows> of(Puzzle puzzle) {
        if (!(puzzle instanceof GridPuzzle)) {
            return EnumSet.of(PATH, MOVES, ORDER);
        }
        return puzzle.missingEnd().isPresent() ? EnumSet.of(VALUES, POLICY) : EnumSet.allOf(Shows.class);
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
