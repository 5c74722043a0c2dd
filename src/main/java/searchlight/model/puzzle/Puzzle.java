package searchlight.model.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import searchlight.model.formula.Formula;
import searchlight.model.formula.PlaceFormula;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Places;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.search.ValueTable;
import searchlight.model.strategy.Ties;

/**
 * A world with its ends and its rules: all that the user has set up, short of how to search it. Puzzles are immutable
 * values.
 *
 * <p>Searching, playback, the shared panels and marking know a problem through this interface, {@link MapPuzzle} and
 * {@link RoutePuzzle}. Code that reads, saves, draws, edits or invents problems, or sets their rules from the command
 * line, also names the particular kinds.
 */
public interface Puzzle {
    /** Such as "grid" or "cube". */
    Choice kind();

    /** The kind that the window files it under: its own, unless it is a variant of another. */
    default Choice family() {
        return kind();
    }

    /** Whether it is solved by growing a search tree, and so can be traced, compared and given a heuristic. */
    default boolean isSearched() {
        return algorithms().get(0).kind().has(RunTrait.TREE);
    }

    /** The world in a few words, such as "5×6 grid". */
    String summary();

    /** The same without what its picture already shows, such as the boards of a tile puzzle. */
    default String shortSummary() {
        return summary();
    }

    /** What is asked, in a plain sentence or two that need no knowledge of search and give nothing away. */
    default String question() {
        return "Find a way from the start to the goal.";
    }

    /** The map alone, without ends or rules: a value to compare. */
    Object world();

    /** Whether every search of the other puzzle goes just as it does on this one, though they may be drawn differently. */
    default boolean asksTheSameAs(Puzzle other) {
        return equals(other);
    }

    /**
     * The one spelling of the state that the text names, or an {@link InputException} that says why there is none. It
     * accepts the names that a search gives its states.
     */
    String parseState(String text);

    /** The places on its map. Only a {@link MapPuzzle} has any. */
    default Places places() {
        return Places.NONE;
    }

    /** The start and then the goal, as fields to type in. */
    List<Option> endsAsText();

    /** This puzzle with both of its {@link #endsAsText} read from text, or an {@link InputException}. */
    Puzzle withEndsTyped(String start, String goal);

    /** What must still be placed before it can be solved, such as "start". */
    Optional<String> missingEnd();

    /** The puzzle's own rules, such as its moves and costs. */
    List<Option> options();

    /** The one of its {@link #conventions} that gives the order of successors, on which a tie may turn. */
    default String successorRule() {
        return "";
    }

    /** What a student must also be told to search it by hand, in sentences. */
    default List<String> conventions() {
        return List.of();
    }

    /**
     * What one of its {@link #heuristics} or {@link #formulaNames} stands for, exactly enough to work it out by hand. It
     * completes "h is ...".
     */
    default String meaningOf(String term) {
        if (term.equals(Heuristic.ZERO_CHOICE.id())) {
            return "0 everywhere";
        }
        return term.equals(Heuristic.EXACT_CHOICE.id())
                ? "the cost of the cheapest path from a state to the goal, and a state that has no path is left off the frontier"
                : PlaceFormula.meaningOf(term);
    }

    /** How to work out any heuristic that {@link #checkHeuristic} accepts, in sentences. */
    default String heuristicRule(String heuristic) {
        if (!isFormula(heuristic)) {
            return "h is " + meaningOf(heuristic) + ".";
        }
        // In a formula h is the default heuristic, which on paper needs a name of its own.
        Formula formula = new Formula(heuristic, formulaNames());
        return "h = " + heuristic.replaceAll("(?i)\\bh\\b", "h₀") + "."
                + formulaNames().stream()
                        .filter(formula::uses)
                        .map(name -> name.equals("h")
                                ? " h₀ is " + meaningOf(Heuristic.DEFAULT.id()) + "."
                                : " " + name + " is " + meaningOf(name) + ".")
                        .collect(joining())
                + (places().goals().size() > 1 && formulaNames().contains("dx")
                        ? " Work it out for each goal, and take the least."
                        : "");
    }

    /** This puzzle with one of its {@link #options} read from text. */
    Puzzle with(String key, String text);

    /** The default comes first. */
    List<Algorithm> algorithms();

    /** {@link Heuristic#DEFAULT}'s id comes first. */
    List<Named> heuristics();

    /** The heuristic to set beside these in a comparison, where heuristics are more worth comparing than algorithms. */
    default Optional<String> rivalHeuristic(List<String> compared) {
        return Optional.empty();
    }

    /** The default comes first. */
    default List<Ties> tieRules() {
        return Ties.GENERAL;
    }

    /** The variables that a typed heuristic may use. */
    List<String> formulaNames();

    /** A listed heuristic's id or a formula, as {@link Settings} should keep it, or an {@link InputException}. */
    default String checkHeuristic(String text) {
        return Named.find(heuristics(), text)
                .map(Named::id)
                .orElseGet(() -> Formula.checked(text, formulaNames(), heuristics()));
    }

    /** Whether a heuristic that {@link #checkHeuristic} accepted is a formula. */
    default boolean isFormula(String heuristic) {
        return Named.find(heuristics(), heuristic).isEmpty();
    }

    /** The states that a search would move through, with any heuristic that {@link #checkHeuristic} accepts. */
    StateSpace space(String heuristic, Budget budget);

    /**
     * This puzzle with anything that cannot affect a check of its heuristic, such as the start, made the same. Scenes
     * that differ only in that can then share one check.
     */
    default Puzzle forHeuristicCheck() {
        return this;
    }

    /** Why a heuristic cannot be checked on every state, in sentences, where that is known without trying. */
    default Optional<String> whyUncheckable() {
        return Optional.empty();
    }

    /** This puzzle, started from a state of one of its {@link #space}s. */
    Puzzle startingFrom(Problem problem, int state);

    /** Whether its moves are up, left, down and right, so that a plan can be spelled in letters. */
    default boolean hasLetterMoves() {
        return false;
    }

    /** Other ways to write a plan than by its moves and its path, by name, such as its turns. */
    default Map<String, String> spellings(Plan plan) {
        return Map.of();
    }

    /** Whether {@link #valuesOfStates} gives a table. */
    default boolean hasValuesOfStates() {
        return false;
    }

    /**
     * The cost to go from every state, where states are more than places and a picture can still show them. The table has a
     * problem of its own, which numbers the states.
     *
     * @throws LimitException if there are too many
     */
    default Optional<ValueTable> valuesOfStates(Budget budget) {
        return Optional.empty();
    }

    /** A cheapest plan to judge a search by, where there is one and it can be had quickly. */
    default Optional<Plan> cheapestPlan(Budget budget) {
        return Optional.empty();
    }

    /** Searches until done or out of budget. An anytime search tells {@code progress} of each better answer. */
    Run solve(Settings settings, Budget budget, Consumer<Run> progress);

    default Run solve(Settings settings, Budget budget) {
        return solve(settings, budget, better -> {});
    }

    /** Within the settings' own time limit. */
    default Run solve(Settings settings) {
        return solve(settings, settings.newBudget());
    }
}
