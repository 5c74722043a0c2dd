package searchlight.model.output;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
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

    /**
     * The end that must be placed before such output can be judged. A table needs no start.
     *
     * @throws InputException if the puzzle has no such answer at all
     */
    public static Optional<String> missingEnd(Set<Shows> kinds, Puzzle puzzle) {
        if (!Set.of(VALUES, POLICY).containsAll(kinds)) {
            return puzzle.missingEnd();
        }
        if (!(puzzle instanceof GridPuzzle)) {
            throw new InputException("A value table or a policy can be judged only for one traveller on a grid.");
        }
        return Optional.of("goal").filter(end -> puzzle.places().goals().isEmpty());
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
