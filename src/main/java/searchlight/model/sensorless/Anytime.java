package searchlight.model.sensorless;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.search.Phase;
import searchlight.model.search.Run;
import searchlight.model.search.Status;

/** Finds a plan at once, then better ones for as long as the budget lasts, and tells of each. */
final class Anytime {
    private static final int MOST_FRUITLESS_CHASES = 200;
    /** Recording a plan that was found in time may run this far past it. */
    private static final double SECONDS_TO_RECORD = 2;

    private final SensorlessPuzzle puzzle;
    private final Budget budget;
    private final long lowerBound;
    private final Consumer<Run> progress;
    private @Nullable Phase best;
    private int bestLength = Integer.MAX_VALUE;
    private boolean sawEverything;

    Anytime(SensorlessPuzzle puzzle, Budget budget, long lowerBound, Consumer<Run> progress) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.lowerBound = lowerBound;
        this.progress = progress;
    }

    Run improve() {
        Chase chase = new Chase(puzzle, budget);
        for (int fruitless = 0; fruitless < MOST_FRUITLESS_CHASES && canGoOn(); fruitless++) {
            chase.attempt(bestLength).ifPresent(this::offer);
        }
        return run();
    }

    boolean sawEverything() {
        return sawEverything;
    }

    private boolean canGoOn() {
        return Cost.of(bestLength) > lowerBound && !budget.isSpent(0);
    }

    private void offer(int[] moves) {
        Phase line = WinningLine.record(
                puzzle, moves, new Budget(SECONDS_TO_RECORD, budget.nodeLimit() / 2, System::nanoTime));
        line.plan().ifPresent(plan -> {
            best = line;
            bestLength = plan.length();
            progress.accept(run());
        });
    }

    private Run run() {
        if (best == null) {
            return new Run(List.of(), Status.LIMIT, null, false, lowerBound, "");
        }
        return new Run(
                List.of(best),
                Status.FOUND,
                best.plan().orElseThrow(),
                Cost.of(bestLength) == lowerBound,
                lowerBound,
                "");
    }
}
