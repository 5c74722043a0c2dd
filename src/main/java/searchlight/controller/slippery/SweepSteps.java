package searchlight.controller.slippery;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import searchlight.controller.step.Forecast;
import searchlight.controller.step.StepSource;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SweepCursor;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;

/** A run of sweeps as positions: its steps, then the robot's walk. An evaluation opens into sweeps, and any other step into cells. */
public final class SweepSteps implements StepSource {
    /** Finding the step at which the arrows settle repeats every sweep, so it is tried only up to this many backups. */
    private static final int MOST_BACKUPS_FOR_A_STOP = 200_000;

    private final Sweeps sweeps;
    private final SweepCursor cursor;

    /** Stays one step behind, for the cells that an opened step has not come to. */
    private final SweepCursor earlier;

    public SweepSteps(Sweeps sweeps) {
        this.sweeps = sweeps;
        cursor = new SweepCursor(sweeps);
        earlier = new SweepCursor(sweeps);
    }

    @Override
    public int lastStep() {
        return sweeps.stepCount();
    }

    @Override
    public int moveCount() {
        return sweeps.robot().map(robot -> robot.walk().size()).orElse(0);
    }

    @Override
    public int partsAt(int position) {
        if (position == 0 || position > lastStep()) {
            return 0;
        }
        return sweeps.isEvaluation(position)
                ? sweeps.log().sweepsIn(position)
                : sweeps.world().moverCount();
    }

    @Override
    public SweepStep stepAt(int position, int partsLeft) {
        int step = Math.min(position, lastStep());
        if (partsLeft == 0) {
            SweepTable table = cursor.after(step);
            return new SweepStep(sweeps, step, 0, table, table, position - step);
        }
        int part = partsAt(step) - partsLeft + 1;
        if (sweeps.isEvaluation(step)) {
            SweepTable table = cursor.within(step, part);
            return new SweepStep(sweeps, step, part, table, table, 0);
        }
        return new SweepStep(
                sweeps, step, part, cursor.within(step, sweeps.log().sweepsIn(step)), earlier.after(step - 1), 0);
    }

    @Override
    public void tellingSteps(BiConsumer<Integer, String> found) {
        sweeps.robot()
                .map(Robot::walk)
                .ifPresent(walk -> IntStream.range(0, walk.size())
                        .filter(index ->
                                walk.get(index).way() != walk.get(index).move())
                        .findFirst()
                        .ifPresent(index -> found.accept(lastStep() + index + 1, "The robot slips")));
        if (sweeps.method() == SlipMethod.POLICY_ITERATION) {
            IntStream.range(1, lastStep())
                    .forEach(
                            step -> found.accept(step, sweeps.isEvaluation(step) ? "An evaluation" : "An improvement"));
        } else if ((long) lastStep() * sweeps.world().moverCount() <= MOST_BACKUPS_FOR_A_STOP) {
            int settled = 1
                    + IntStream.range(0, lastStep())
                            .filter(step -> !hasLastArrows(cursor.after(step)))
                            .max()
                            .orElse(0);
            found.accept(settled, "The arrows settle");
        }
    }

    private boolean hasLastArrows(SweepTable table) {
        SweepTable last = sweeps.answer();
        return sweeps.world()
                .grid()
                .openCells()
                .allMatch(cell -> last.arrow(cell) == SweepTable.NO_MOVE
                        || table.arrow(cell) == SweepTable.NO_MOVE
                        || last.isBest(cell, table.arrow(cell)));
    }

    @Override
    public Optional<Forecast> forecast(Forecast.Subject subject, int position, int place) {
        int next = position + 1;
        boolean asksValue = subject == Forecast.Subject.VALUE;
        if (position >= lastStep() || (asksValue ? sweeps.isImprovement(next) : sweeps.isEvaluation(next))) {
            return Optional.empty();
        }
        SweepStep before = stepAt(position, 0);
        // Of an evaluation, only the first sweep can be worked out by hand.
        SweepForecasts forecasts =
                new SweepForecasts(before, stepAt(next, sweeps.isEvaluation(next) ? partsAt(next) : 0));
        return asksValue ? forecasts.value(place) : forecasts.arrow(place);
    }
}
