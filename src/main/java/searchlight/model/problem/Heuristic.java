package searchlight.model.problem;

import java.util.function.IntToLongFunction;
import searchlight.model.option.Choice;

/**
 * An estimate of the cost from a state to the nearest goal. {@link Cost#INFINITE} marks a dead end, which the search
 * leaves off the frontier.
 *
 * @param guarantee what is known without checking; a heuristic with no guarantee may still be admissible
 */
public record Heuristic(String name, IntToLongFunction function, Guarantee guarantee) {
    public enum Guarantee {
        NONE,
        ADMISSIBLE,
        CONSISTENT
    }

    /** Stands for the puzzle's own choice, which follows its rules as they change. */
    public static final Choice DEFAULT = new Choice("default", "Default");

    public static final Choice ZERO_CHOICE = new Choice("zero", "Zero");
    public static final Choice EXACT_CHOICE = new Choice("exact", "Exact (value table)");
    public static final Heuristic ZERO = new Heuristic(ZERO_CHOICE.id(), state -> 0, Guarantee.CONSISTENT);

    public long estimate(int state) {
        return function.applyAsLong(state);
    }
}
