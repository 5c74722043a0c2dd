package searchlight.controller.compare;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/**
 * One run of a comparison as it stands, ready to be shown.
 *
 * @param totals null while there is no run
 */
public record RunResult(
        Solution solution, Timeline timeline, @Nullable RunTotals totals) {
    /** Replays the whole run, so it belongs on the worker. */
    public static RunResult of(Solution solution) {
        return new RunResult(solution, new Timeline(solution), totalsOf(solution));
    }

    /** For a run that stands alone, whose totals are never shown. */
    public static RunResult untotalled(Solution solution) {
        return new RunResult(solution, new Timeline(solution), null);
    }

    public String title() {
        return title(solution.scene());
    }

    /** Its algorithm, its course, and the settings that depart from what those two imply. */
    static String title(Scene scene) {
        Puzzle puzzle = scene.puzzle();
        Algorithm algorithm = scene.settings().algorithm();
        Course course = scene.settings().course();
        List<Option> defaults = Settings.defaultsFor(puzzle)
                .under(course, puzzle)
                .with(Setting.ALGORITHM, algorithm.id(), puzzle)
                .options(puzzle);
        Stream<String> changed = scene.settings().options(puzzle).stream()
                .filter(option -> option.prominence() != Option.Prominence.IDLE && !defaults.contains(option))
                .map(option ->
                        (option.key().equals(Setting.HEURISTIC.id()) ? "h =" : option.key()) + " " + option.value());
        Stream<String> names =
                course == Course.NONE ? Stream.of(algorithm.label()) : Stream.of(algorithm.label(), course.label());
        return Stream.concat(names, changed).collect(Collectors.joining(", "));
    }

    static @Nullable RunTotals totalsOf(Solution solved) {
        Run run = solved.run();
        if (run == null) {
            return null;
        }
        ValueTable values = solved.values();
        RunTotals totals = RunTotals.of(run);
        if (values != null) {
            return totals.knowing(
                    values.value(solved.scene().puzzle().places().starts().get(0)));
        }
        return solved.cheapest() == null
                ? totals
                : totals.knowing(solved.cheapest().cost());
    }

    int moves() {
        return timeline.end() - timeline.searchEnd();
    }
}
