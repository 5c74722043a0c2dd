package searchlight.model.puzzle;

import java.util.Optional;
import searchlight.model.option.Option;

/**
 * The order of successors, which is the one convention that belongs to the puzzle and not to its {@link Settings}. For
 * a graph it is picked from a list, and for a grid it is typed, as in "UDRL".
 */
public final class SuccessorOrder {
    public static final String KEY = "order";

    private SuccessorOrder() {}

    /** Empty for a puzzle whose order is fixed. */
    public static Optional<Option> of(Puzzle puzzle) {
        return puzzle.options().stream()
                .filter(option -> option.key().equals(KEY))
                .findFirst();
    }

    /** The puzzle with the order of another of its kind. */
    public static Puzzle copy(Puzzle from, Puzzle to) {
        return of(from).filter(order -> from.kind().equals(to.kind()) && !of(to).equals(Optional.of(order)))
                .map(order -> to.with(KEY, order.value()))
                .orElse(to);
    }
}
