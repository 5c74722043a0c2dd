package searchlight.controller.compare;

import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Run;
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
        return solution.scene().title();
    }

    static @Nullable RunTotals totalsOf(Solution solved) {
        Run run = solved.run();
        if (run == null) {
            return null;
        }
        ValueTable values = solved.values();
        RunTotals totals = RunTotals.of(run, solved.scene().puzzle());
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
