package searchlight.controller.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.controller.solve.Solver;
import searchlight.model.option.Option;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.scene.Scene;

/** One run of a comparison: its own settings, and its answer for the shared puzzle. */
public final class ComparedRun {
    final Solver solver;

    private Timeline timeline;
    private @Nullable RunTotals totals;

    /** {@code arrived} is told of each answer, and whether its run is a new one. */
    ComparedRun(Scene scene, BackgroundRunner runner, Consumer<Boolean> arrived) {
        timeline = new Timeline(Solution.pending(scene));
        solver = new Solver(scene, runner, new Solver.Listener() {
            @Override
            public Runnable prepare(Solution answer) {
                RunTotals counted = RunResult.totalsOf(answer);
                return () -> totals = counted;
            }

            @Override
            public void solutionChanged(boolean newRun) {
                timeline = new Timeline(solution());
                arrived.accept(newRun);
            }
        });
    }

    /** The shared puzzle under this run's settings. */
    public Scene scene() {
        return solver.asked();
    }

    /** Empty while there is no run. */
    public Optional<RunTotals> totals() {
        return solution().run() == null ? Optional.empty() : Optional.ofNullable(totals);
    }

    public String title() {
        return scene().title();
    }

    /** The options that belong to the run, and have an effect. */
    public List<Option> options() {
        return Stream.concat(
                        scene().settings().options(scene().puzzle()).stream(),
                        SuccessorOrder.of(scene().puzzle()).stream())
                .filter(Option::applies)
                .toList();
    }

    Timeline timeline() {
        return timeline;
    }

    Solution solution() {
        return solver.solution();
    }
}
