package searchlight.model.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.problem.Heuristic;
import searchlight.model.run.Budget;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Ties;

/**
 * How to search, whatever the puzzle.
 *
 * @param heuristic the id of one of the puzzle's heuristics, or a formula
 * @param ownPruning null to follow the course, whose rule may depend on the algorithm
 * @param ownGoalTest null to follow the course in the same way
 */
public record Settings(
        Course course,
        Algorithm algorithm,
        String heuristic,
        double weight,
        int depth,
        int width,
        @Nullable Pruning ownPruning,
        DepthFirst depthFirst,
        Ties ties,
        @Nullable GoalTest ownGoalTest,
        boolean reopen,
        double seconds) {

    private static final double DEFAULT_WEIGHT = 2;
    private static final int DEFAULT_DEPTH = 5;
    private static final int DEFAULT_WIDTH = 2;
    private static final double DEFAULT_SECONDS = 10;
    private static final int MOST_DEPTH_OR_WIDTH = 1_000_000;

    public static Settings defaultsFor(Puzzle puzzle) {
        return new Settings(
                Course.NONE,
                puzzle.algorithms().get(0),
                Heuristic.DEFAULT.id(),
                DEFAULT_WEIGHT,
                DEFAULT_DEPTH,
                DEFAULT_WIDTH,
                null,
                DepthFirst.LAST,
                puzzle.tieRules().get(0),
                null,
                true,
                DEFAULT_SECONDS);
    }

    public Pruning pruning() {
        return ownPruning != null ? ownPruning : course.pruning(algorithm);
    }

    public GoalTest goalTest() {
        return ownGoalTest != null ? ownGoalTest : course.goalTest(algorithm);
    }

    /** For one search. Its clock starts now. */
    public Budget newBudget() {
        return Budget.ofSeconds(seconds);
    }

    /** Whether the setting has any effect under the others. */
    public boolean uses(Setting key) {
        return algorithm.uses(key) && (key != Setting.REOPEN || pruning() == Pruning.REACHED);
    }

    /** With every convention as the course has it. The order of successors is the puzzle's: see {@link Course#ordered}. */
    public Settings under(Course chosen, Puzzle puzzle) {
        return new Settings(
                chosen,
                algorithm,
                heuristic,
                weight,
                depth,
                width,
                null,
                chosen.depthFirst(),
                chosen.ties(puzzle),
                null,
                true,
                seconds);
    }

    /** With the default algorithm or heuristic in place of one that the puzzle no longer offers. */
    public Settings fittedTo(Puzzle puzzle) {
        Settings fitted = puzzle.algorithms().contains(algorithm)
                ? this
                : with(Setting.ALGORITHM, puzzle.algorithms().get(0).id(), puzzle);
        try {
            puzzle.checkHeuristic(heuristic);
            return fitted;
        } catch (InputException notOffered) {
            return fitted.with(Setting.HEURISTIC, Heuristic.DEFAULT.id(), puzzle);
        }
    }

    /** These settings with one of them read from text. A course sets all the conventions anew. */
    public Settings with(Setting key, String text, Puzzle puzzle) {
        if (key == Setting.COURSE) {
            return under(Named.parse("course", Course.values(), text), puzzle);
        }
        return new Settings(
                course,
                key == Setting.ALGORITHM ? Named.parse("algorithm", puzzle.algorithms(), text) : algorithm,
                key == Setting.HEURISTIC ? puzzle.checkHeuristic(text) : heuristic,
                key == Setting.WEIGHT
                        ? Numbers.decimal("The weight", text, 0, 1000).doubleValue()
                        : weight,
                key == Setting.DEPTH ? Numbers.whole("The depth limit", text, 0, MOST_DEPTH_OR_WIDTH) : depth,
                key == Setting.WIDTH ? Numbers.whole("The beam's width", text, 1, MOST_DEPTH_OR_WIDTH) : width,
                key == Setting.PRUNING
                        ? own(Named.parse("rule for repeated states", Pruning.values(), text), course::pruning, puzzle)
                        : ownPruning,
                key == Setting.DEPTH_FIRST ? Named.parse("depth-first order", DepthFirst.values(), text) : depthFirst,
                key == Setting.TIES ? Named.parse("tie rule", puzzle.tieRules(), text) : ties,
                key == Setting.GOAL_TEST
                        ? own(Named.parse("goal test", GoalTest.values(), text), course::goalTest, puzzle)
                        : ownGoalTest,
                key == Setting.REOPEN
                        ? Named.parse("answer", Choice.YES_OR_NO, text).equals(Choice.YES)
                        : reopen,
                key == Setting.TIME
                        ? Numbers.decimal("The time", text, 0.001, 86_400).doubleValue()
                        : seconds);
    }

    /**
     * The choice to store. It is null, for "follow the course", if the course makes the same choice for every
     * algorithm. Two settings that behave alike are then equal.
     */
    private static <T> @Nullable T own(T chosen, Function<Algorithm, T> ofCourse, Puzzle puzzle) {
        return puzzle.algorithms().stream().map(ofCourse).allMatch(chosen::equals) ? null : chosen;
    }

    /** Whether the option with this key takes its value from the course, and so may change with the algorithm. */
    public boolean leavesToCourse(String key) {
        return key.equals(Setting.PRUNING.id())
                ? ownPruning == null
                : key.equals(Setting.GOAL_TEST.id()) && ownGoalTest == null;
    }

    public List<Option> options(Puzzle puzzle) {
        return Arrays.stream(Setting.values()).map(key -> option(key, puzzle)).toList();
    }

    public Option option(Setting key, Puzzle puzzle) {
        Option.Prominence main = Option.Prominence.MAIN.when(uses(key));
        Option.Prominence rare = Option.Prominence.RARE.when(uses(key));
        return switch (key) {
            case COURSE -> Option.choice(key.id(), key.label(), course, List.of(Course.values()), main);
            case ALGORITHM -> Option.choice(key.id(), key.label(), algorithm, puzzle.algorithms(), main);
            case HEURISTIC -> new Option(key.id(), key.label(), heuristic, puzzle.heuristics(), main);
            case WEIGHT -> Option.typed(key.id(), key.label(), Numbers.plain(weight), main);
            case DEPTH -> Option.typed(key.id(), key.label(), Integer.toString(depth), main);
            case WIDTH -> Option.typed(key.id(), key.label(), Integer.toString(width), main);
            case PRUNING -> Option.choice(key.id(), key.label(), pruning(), List.of(Pruning.values()), rare);
            case DEPTH_FIRST -> Option.choice(key.id(), key.label(), depthFirst, List.of(DepthFirst.values()), rare);
            case TIES -> Option.choice(key.id(), key.label(), ties, puzzle.tieRules(), rare);
            case GOAL_TEST -> Option.choice(key.id(), key.label(), goalTest(), List.of(GoalTest.values()), rare);
            case REOPEN -> Option.choice(key.id(), key.label(), Choice.of(reopen), Choice.YES_OR_NO, rare);
            case TIME -> Option.typed(key.id(), key.label(), Numbers.plain(seconds), rare);
        };
    }
}
