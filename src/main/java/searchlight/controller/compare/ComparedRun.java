package searchlight.controller.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.controller.solve.Solver;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.search.Run;
import searchlight.model.search.ValueTable;

/** One run of a comparison: its own settings, and its answer for the shared puzzle. */
public final class ComparedRun {
    final Solver solver;

    private Timeline timeline;
    private @Nullable RunTotals tally;

    /** {@code arrived} is told of each answer, and whether its run is a new one. */
    ComparedRun(Scene scene, BackgroundRunner runner, Consumer<Boolean> arrived) {
        timeline = new Timeline(Solution.pending(scene));
        solver = new Solver(scene, runner, new Solver.Listener() {
            @Override
            public Runnable prepare(Solution answer) {
                RunTotals totals = totalsOf(answer);
                return () -> tally = totals;
            }

            @Override
            public void solutionChanged(boolean newRun) {
                timeline = new Timeline(solution());
                arrived.accept(newRun);
            }
        });
    }

    /** The shared puzzle under this lane's settings. */
    public Scene scene() {
        return solver.asked();
    }

    /** Empty while there is no run. */
    public Optional<RunTotals> tally() {
        return solution().run() == null ? Optional.empty() : Optional.ofNullable(tally);
    }

    /** Its algorithm, and the settings that tell it from that algorithm's defaults. */
    public String title() {
        return Stream.concat(Stream.of(scene().settings().algorithm().label()), changedSettings().stream())
                .collect(Collectors.joining(", "));
    }

    /** The options that belong to the lane, and have an effect. */
    public List<Option> options() {
        return scene().settings().options(scene().puzzle()).stream()
                .filter(option -> option.prominence() != Option.Prominence.IDLE)
                .toList();
    }

    private List<String> changedSettings() {
        Puzzle puzzle = scene().puzzle();
        List<Option> defaults = Settings.defaultsFor(puzzle)
                .with(Setting.ALGORITHM, scene().settings().algorithm().id(), puzzle)
                .options(puzzle);
        return options().stream()
                .filter(option -> !defaults.contains(option))
                .map(option ->
                        (option.key().equals(Setting.HEURISTIC.id()) ? "h =" : option.key()) + " " + option.value())
                .toList();
    }

    Timeline timeline() {
        return timeline;
    }

    Solution solution() {
        return solver.solution();
    }

    private static @Nullable RunTotals totalsOf(Solution solved) {
        Run run = solved.run();
        if (run == null) {
            return null;
        }
        ValueTable values = solved.values();
        RunTotals totals = RunTotals.of(run);
        if (values == null) {
            return solved.cheapest() == null
                    ? totals
                    : totals.knowing(solved.cheapest().cost());
        }
        return totals.knowing(
                values.value(solved.scene().puzzle().places().starts().get(0)));
    }
}
