package searchlight.model.output;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.NamedConstant;
import searchlight.model.puzzle.Puzzle;

/** What a program's output is an answer to. */
public enum Shows implements NamedConstant {
    VALUES("A value table"),
    POLICY("A policy"),
    PATH("A path"),
    MOVES("A list of moves"),
    ORDER("An order of expansion");

    private final String label;

    Shows(String label) {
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
    public String label() {
        return label;
    }
}
