package searchlight.model.slippery;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.run.Status;
import searchlight.model.run.TableRecording;

/**
 * A finished run on a slippery grid. A step is one sweep; in policy iteration, steps are a whole evaluation and an
 * improvement by turns. Step 0 is the table of zeros.
 */
public final class Sweeps implements TableRecording {
    /** A table has converged when no value is further than this from its limit. */
    public static final double TOLERANCE = 1e-6;

    public enum Ending {
        CONVERGED,
        /** It made the number of sweeps that was asked for. */
        AS_ASKED,
        LIMIT
    }

    private final SlipWorld world;
    private final SlipMethod method;
    private final EndlessCells endless;
    private final SweepLog log;
    private final SweepTable answer;
    private final Ending ending;
    private final String note;
    private final double least;
    private final double most;
    private final @Nullable Robot robot;

    /** {@code note} says which limit it met, or why the last table is not the last sweep's. It is otherwise empty. */
    Sweeps(
            SlipWorld world,
            SlipMethod method,
            EndlessCells endless,
            SweepLog log,
            SweepTable answer,
            Ending ending,
            String note) {
        this.world = world;
        this.method = method;
        this.endless = endless;
        this.log = log;
        this.answer = answer;
        this.ending = ending;
        this.note = note;
        DoubleSummaryStatistics range = world.grid()
                .openCells()
                .mapToDouble(cell -> world.isExit(cell) ? world.payoff(cell) : answer.value(cell))
                .filter(Double::isFinite)
                .summaryStatistics();
        least = Math.min(0, range.getMin());
        most = Math.max(0, range.getMax());
        robot = world.puzzle().starts().stream()
                .filter(start -> ending == Ending.CONVERGED && answer.arrow(start) != SweepTable.NO_MOVE)
                .map(start -> new Robot(
                        world, method == SlipMethod.RANDOM_POLICY ? null : answer.policy(), start, answer::value))
                .findFirst()
                .orElse(null);
    }

    @Override
    public int stepCount() {
        return log.steps();
    }

    public SlipWorld world() {
        return world;
    }

    public SlipMethod method() {
        return method;
    }

    public EndlessCells endless() {
        return endless;
    }

    public SweepLog log() {
        return log;
    }

    /** The last table. */
    public SweepTable answer() {
        return answer;
    }

    public Ending ending() {
        return ending;
    }

    /** The lowest finite value or payoff of the last table, or 0. */
    public double least() {
        return least;
    }

    /** The highest finite value or payoff of the last table, or 0. */
    public double most() {
        return most;
    }

    /** Once the table has converged, if the start has an arrow. */
    public Optional<Robot> robot() {
        return Optional.ofNullable(robot);
    }

    /**
     * Whether values that grow without end leave no answer. Values that fall without end in a closed-off part of the
     * map do not matter unless the start is there, just as with unreachable cells in the ordinary value table.
     */
    public boolean isUnbounded() {
        return ending == Ending.CONVERGED
                && endless.count() > 0
                && (endless.isRising()
                        || endless.count() == world.moverCount()
                        || world.puzzle().starts().stream().anyMatch(endless::contains));
    }

    public Status status() {
        return ending == Ending.LIMIT ? Status.LIMIT : isUnbounded() ? Status.NO_PATH : Status.FOUND;
    }

    String note() {
        return note;
    }

    /** Whether the step is all the sweeps that evaluate one policy. */
    public boolean isEvaluation(int step) {
        return method == SlipMethod.POLICY_ITERATION && step % 2 == 1;
    }

    public boolean isImprovement(int step) {
        return method == SlipMethod.POLICY_ITERATION && step % 2 == 0 && step > 0;
    }
}
