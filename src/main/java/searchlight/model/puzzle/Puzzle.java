package searchlight.model.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import searchlight.model.formula.Formula;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.search.Budget;
import searchlight.model.search.Heuristic;
import searchlight.model.search.Run;
import searchlight.model.search.Ties;

/**
 * A world with its ends and its rules: all that the user has set up, short of how to search it. Puzzles are immutable
 * values. The controller, the shared panels and the commands know a problem only through this interface.
 *
 * <p>A <i>place</i> is something that can be drawn and clicked, numbered from 0.
 */
public interface Puzzle {
    /** The family, such as "grid" or "cube". */
    Choice kind();

    /** What a place is called: "cell", "point", "vertex". */
    String placeNoun();

    /** The world in a few words, such as "5×6 grid". */
    String summary();

    /** The map alone, without ends or rules: a value to compare. */
    Object world();

    /** Whether every search of the other puzzle goes just as it does on this one, though they may be drawn differently. */
    default boolean asksTheSameAs(Puzzle other) {
        return equals(other);
    }

    int placeCount();

    /** Whether a start or goal may stand here. */
    boolean isOpen(int place);

    String placeName(int place);

    /** The place's coordinates in the order that they are written; none where places have names instead. */
    int[] coordinates(int place);

    /** The place that the text names, or an {@link InputException} that says why there is none. */
    int parsePlace(String text);

    List<Integer> starts();

    List<Integer> goals();

    int mostStarts();

    int mostGoals();

    /** Throws an {@link InputException} for a place that is not open, and for too many places. */
    Puzzle withEnds(List<Integer> starts, List<Integer> goals);

    default Puzzle withStarts(List<Integer> starts) {
        return withEnds(starts, goals());
    }

    default Puzzle withGoals(List<Integer> goals) {
        return withEnds(starts(), goals);
    }

    /** What must still be placed before it can be solved, such as "start". */
    Optional<String> missingEnd();

    /** The puzzle's own rules, such as its moves and costs. */
    List<Option> options();

    /** What a student must also be told to search it by hand, in sentences. */
    default List<String> conventions(Settings settings) {
        return List.of();
    }

    /** This puzzle with one of its {@link #options} read from text. */
    Puzzle with(String key, String text);

    /** The default comes first. */
    List<Algorithm> algorithms();

    /** {@link Heuristic#DEFAULT}'s id comes first. */
    List<Named> heuristics();

    /** The default comes first. */
    default List<Ties> tieRules() {
        return Ties.GENERAL;
    }

    /** A listed heuristic's id or a formula, as {@link Settings} should keep it, or an {@link InputException}. */
    default String checkHeuristic(String text) {
        return Named.find(heuristics(), text).map(Named::id).orElseGet(() -> Formula.checked(text, this));
    }

    /** Whether a heuristic that {@link #checkHeuristic} accepted is a formula. */
    default boolean isFormula(String heuristic) {
        return Named.find(heuristics(), heuristic).isEmpty();
    }

    /** The states that a search would move through, with any heuristic that {@link #checkHeuristic} accepts. */
    StateSpace space(String heuristic, Budget budget);

    /** Searches until done or out of budget. An anytime search tells {@code progress} of each better answer. */
    Run solve(Settings settings, Budget budget, Consumer<Run> progress);
}
