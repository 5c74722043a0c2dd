package searchlight.model.puzzle;

import java.util.Arrays;
import java.util.List;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.search.GoalTest;
import searchlight.model.search.Heuristic;
import searchlight.model.search.Ties;

/**
 * How to search, whatever the puzzle.
 *
 * @param heuristic the id of one of the puzzle's heuristics, or a formula
 */
public record Settings(
        Algorithm algorithm,
        String heuristic,
        double weight,
        Ties ties,
        GoalTest goalTest,
        boolean reopen,
        double seconds) {

    private static final double DEFAULT_WEIGHT = 2;
    private static final double DEFAULT_SECONDS = 10;

    public static Settings defaultsFor(Puzzle puzzle) {
        return new Settings(
                puzzle.algorithms().get(0),
                Heuristic.DEFAULT.id(),
                DEFAULT_WEIGHT,
                puzzle.tieRules().get(0),
                GoalTest.ON_REMOVAL,
                true,
                DEFAULT_SECONDS);
    }

    /** These settings with one of them read from text. */
    public Settings with(Setting key, String text, Puzzle puzzle) {
        return new Settings(
                key == Setting.ALGORITHM ? Named.parse("algorithm", puzzle.algorithms(), text) : algorithm,
                key == Setting.HEURISTIC ? puzzle.checkHeuristic(text) : heuristic,
                key == Setting.WEIGHT
                        ? Numbers.decimal("The weight", text, 0, 1000).doubleValue()
                        : weight,
                key == Setting.TIES ? Named.parse("tie rule", puzzle.tieRules(), text) : ties,
                key == Setting.GOAL_TEST ? Named.parse("goal test", List.of(GoalTest.values()), text) : goalTest,
                key == Setting.REOPEN
                        ? Named.parse("answer", Choice.YES_OR_NO, text).equals(Choice.YES)
                        : reopen,
                key == Setting.TIME
                        ? Numbers.decimal("The time", text, 0.001, 86_400).doubleValue()
                        : seconds);
    }

    public List<Option> options(Puzzle puzzle) {
        return Arrays.stream(Setting.values()).map(key -> option(key, puzzle)).toList();
    }

    private Option option(Setting key, Puzzle puzzle) {
        Option.Prominence main = Option.Prominence.MAIN.when(algorithm.uses(key));
        Option.Prominence rare = Option.Prominence.RARE.when(algorithm.uses(key));
        return switch (key) {
            case ALGORITHM -> Option.choice(key.id(), key.label(), algorithm, puzzle.algorithms(), main);
            case HEURISTIC -> new Option(key.id(), key.label(), heuristic, puzzle.heuristics(), main);
            case WEIGHT -> Option.typed(key.id(), key.label(), Numbers.plain(weight), main);
            case TIES -> Option.choice(key.id(), key.label(), ties, puzzle.tieRules(), rare);
            case GOAL_TEST -> Option.choice(key.id(), key.label(), goalTest, List.of(GoalTest.values()), rare);
            case REOPEN -> Option.choice(key.id(), key.label(), Choice.of(reopen), Choice.YES_OR_NO, rare);
            case TIME -> Option.typed(key.id(), key.label(), Numbers.plain(seconds), rare);
        };
    }
}
