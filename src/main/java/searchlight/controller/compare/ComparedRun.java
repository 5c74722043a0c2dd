package searchlight.controller.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.search.Budget;
import searchlight.model.search.Run;
import searchlight.model.search.ValueTable;

/** One run of a comparison: its own settings, and its answer for the shared puzzle. */
public final class ComparedRun {
    private record Answer(Solution solution, @Nullable RunTotals tally) {}

    final BackgroundRunner errand;

    private Scene asked;
    private Solution solution;
    private Timeline timeline;
    private @Nullable RunTotals tally;

    ComparedRun(Scene scene, BackgroundRunner errand) {
        this.errand = errand;
        asked = scene;
        solution = Solution.pending(scene);
        timeline = new Timeline(solution);
    }

    /** The shared puzzle under this lane's settings. */
    public Scene scene() {
        return asked;
    }

    /** Empty while there is no run. */
    public Optional<RunTotals> tally() {
        return Optional.ofNullable(tally);
    }

    /** Its algorithm, and the settings that tell it from that algorithm's defaults. */
    public String title() {
        return Stream.concat(Stream.of(asked.settings().algorithm().label()), changedSettings().stream())
                .collect(Collectors.joining(", "));
    }

    /** The options that belong to the lane, and have an effect. */
    public List<Option> options() {
        return asked.settings().options(asked.puzzle()).stream()
                .filter(option -> option.prominence() != Option.Prominence.IDLE)
                .toList();
    }

    private List<String> changedSettings() {
        Puzzle puzzle = asked.puzzle();
        List<Option> defaults = Settings.defaultsFor(puzzle)
                .with(Setting.ALGORITHM, asked.settings().algorithm().id(), puzzle)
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
        return solution;
    }

    /** Solves the scene unless the answer is at hand or on its way. {@code arrived} is told whether the run is a new one. */
    void ask(Scene scene, Consumer<Boolean> arrived) {
        boolean underWay = errand.isBusy() && asked.asksTheSameAs(scene);
        asked = scene;
        boolean answered = (solution.run() != null || !solution.obstacle().isEmpty())
                && solution.scene().asksTheSameAs(scene);
        if (answered && solution.serves(scene) && !errand.isBusy()) {
            solution = solution.withScene(scene);
        } else if (!underWay) {
            Solution earlier = solution;
            errand.start(
                    scene.settings().seconds(),
                    job -> solve(scene, earlier, job::nextBudget),
                    answer -> {
                        show(answer);
                        ask(asked, arrived);
                        arrived.accept(!answered);
                    },
                    reason -> {
                        show(new Answer(Solution.failed(asked, reason), null));
                        arrived.accept(true);
                    });
        }
    }

    void dropStale() {
        if (!solution.scene().asksTheSameAs(asked)) {
            show(new Answer(Solution.pending(asked), null));
        }
    }

    private static Answer solve(Scene scene, Solution earlier, Supplier<Budget> budgets) {
        Solution solved = Solution.of(scene, earlier, budgets, interim -> {});
        Run run = solved.run();
        if (run == null) {
            return new Answer(solved, null);
        }
        ValueTable values = solved.values();
        RunTotals figures = RunTotals.of(run);
        return new Answer(
                solved,
                values == null
                        ? figures
                        : figures.knowing(values.value(scene.puzzle().starts().get(0))));
    }

    private void show(Answer answer) {
        solution = answer.solution();
        tally = answer.tally();
        timeline = new Timeline(solution);
    }
}
