package searchlight.model.sensorless;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

/** Finds a plan at once, then better ones for as long as the budget lasts, and tells of each. */
final class AnytimeSearch {
    private static final int MOST_FRUITLESS_CHASES = 200;
    private static final long FIRST_EFFORT = 10_000;
    private static final long MOST_EFFORT = Long.MAX_VALUE;
    private static final int EFFORT_GROWTH = 4;
    /** Once a pass has taken this share of the time that is left, the next is the last and gets all of it. */
    private static final double LONG_PASS = 0.06;
    /** Recording a plan that was found in time may run this far past it. */
    private static final double SECONDS_TO_RECORD = 2;

    private final SensorlessPuzzle puzzle;
    private final Budget budget;
    private final ChasePlanner chase;
    private final Consumer<Run> progress;
    private int @Nullable [] firstMoves;
    private long lowerBound;
    private @Nullable Phase best;
    private int bestLength = Integer.MAX_VALUE;
    private boolean sawEverything;

    AnytimeSearch(SensorlessPuzzle puzzle, Budget budget, Consumer<Run> progress) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.progress = progress;
        chase = new ChasePlanner(puzzle, budget);
    }

    /** Call this before the table of pairs is built, which may take all of the time. Nobody is told of the plan yet. */
    void keepAPlanInHand() {
        if (TokenMaze.of(puzzle.grid()).hasRoomForPairs(budget)) {
            firstMoves = chase.attempt(bestLength).orElse(null);
        }
    }

    Run improve(long provedBound) {
        lowerBound = provedBound;
        Optional.ofNullable(firstMoves).or(() -> chase.attempt(bestLength)).ifPresent(this::offer);
        TokenMaze maze = TokenMaze.of(puzzle.grid());
        Optional<PairTable> pairs = maze.pairs(puzzle.goals(), budget);
        if (pairs.isEmpty()) {
            keepChasing();
            String lack = maze.hasRoomForPairs(budget) ? "There was no time" : "The map is too large";
            return run(lack + " for a table of pairs, so tokens chased each other instead.");
        }
        TokenBeam beam = new TokenBeam(pairs.get(), puzzle.startCells(), budget);
        widen(beam, pairs.get().spotCount());
        return run("Beam search tried " + Words.count(beam.setsTried(), "set") + " of cells.");
    }

    /** Whether a beam ended without dropping anything, which means that a proof is within reach. */
    boolean sawEverything() {
        return sawEverything;
    }

    private void keepChasing() {
        int fruitless = 0;
        while (fruitless < MOST_FRUITLESS_CHASES && canGoOn()) {
            int before = bestLength;
            chase.attempt(bestLength).ifPresent(this::offer);
            fruitless = bestLength < before ? 0 : fruitless + 1;
        }
    }

    private void widen(TokenBeam beam, int openCells) {
        long effort = FIRST_EFFORT;
        while (canGoOn()) {
            long before = budget.nanosLeft();
            // Tokens in separate rooms have no first plan to beat, so a generous limit stops a beam that finds none.
            int limit = best != null ? bestLength : (int) (lowerBound / Cost.ONE) + 4 * openCells;
            beam.pass(effort, limit).ifPresent(this::offer);
            sawEverything = !beam.narrowed();
            if (sawEverything || beam.filledMemory() || effort == MOST_EFFORT) {
                return;
            }
            boolean wasLong = (double) (before - budget.nanosLeft()) > LONG_PASS * (double) budget.nanosLeft();
            effort = wasLong ? MOST_EFFORT : effort * EFFORT_GROWTH;
        }
    }

    private boolean canGoOn() {
        return Cost.of(bestLength) > lowerBound && !budget.isSpent(0);
    }

    private void offer(int[] moves) {
        Budget recording = new Budget(SECONDS_TO_RECORD, budget.nodeLimit() / 2, System::nanoTime);
        Phase line = SinglePlanProblem.record(puzzle, moves, recording);
        if (line.status() == Status.FOUND) {
            best = line;
            bestLength = line.plan().orElseThrow().length();
            progress.accept(run(""));
        } else {
            budget.stop(Budget.Limit.MEMORY);
        }
    }

    private Run run(String method) {
        String note = budget.isStopped() ? (budget.explanation() + " " + method).strip() : method;
        if (best == null) {
            return new Run(List.of(), Status.LIMIT, null, false, lowerBound, note);
        }
        return new Run(
                List.of(best),
                Status.FOUND,
                best.plan().orElseThrow(),
                Cost.of(bestLength) == lowerBound,
                lowerBound,
                note);
    }
}
