package searchlight.format.reader;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One way to read a text, as a shape offers it. The work is done only if it is chosen, or has a rival.
 *
 * @param part which of a program's values it reads
 */
public record Reading(Part part, MapKind kind, Fit fit, Supplier<OpenedFile> result) {
    /**
     * A value's name in a program, and where it begins.
     *
     * @param rank the lowest comes first: 0 if the program searches it, 1 if it uses it, 2 if it does not, and 3 if it is blank
     */
    public record Part(String name, int start, int rank) {
        public boolean isSearched() {
            return rank == 0;
        }

        public boolean isUnused() {
            return rank > 1;
        }
    }

    public Reading then(UnaryOperator<OpenedFile> step) {
        return new Reading(part, kind, fit, () -> step.apply(result.get()));
    }

    /** A reading of the whole text. */
    public Reading(MapKind kind, Fit fit, Supplier<OpenedFile> result) {
        this(new Part("", 0, 0), kind, fit, result);
    }
}
