package searchlight.model.slippery;

import org.jspecify.annotations.Nullable;

/** Makes any step's table again, from the nearest checkpoint or from the step before. It serves one thread. */
public final class SweepCursor {
    private final Sweeps sweeps;
    private final SweepLog log;
    private @Nullable Sweeper sweeper;
    private @Nullable SweepTable table;
    private int step;
    private int sweepsMade; // within the step

    public SweepCursor(Sweeps sweeps) {
        this.sweeps = sweeps;
        log = sweeps.log();
    }

    /** The table once a step is done. */
    public SweepTable after(int wanted) {
        return wanted == log.steps() ? sweeps.answer() : within(wanted, log.sweepsIn(wanted));
    }

    /** The table once a step has made this many of its sweeps. */
    public SweepTable within(int wanted, int wantedSweeps) {
        if (table != null && step == wanted && sweepsMade == wantedSweeps) {
            return table;
        }
        // The last sweep is always made again, because a checkpoint does not hold the table before it.
        Checkpoints.Checkpoint nearest = log.checkpoints().before(wanted, wantedSweeps);
        Sweeper working = sweeper;
        if (working == null
                || step < nearest.step()
                || (step == nearest.step() && sweepsMade < nearest.sweepsMade())
                || step > wanted
                || (step == wanted && sweepsMade > wantedSweeps)) {
            working =
                    new Sweeper(sweeps.world(), sweeps.method(), sweeps.endless(), nearest.values(), nearest.policy());
            step = nearest.step();
            sweepsMade = nearest.sweepsMade();
        }
        while (step < wanted) {
            sweepTo(working, log.sweepsIn(step));
            step++;
            sweepsMade = 0;
            if (log.sweepsIn(step) == 0) {
                working.improve(log.leastGain(step));
            }
        }
        sweepTo(working, wantedSweeps);
        sweeper = working;
        table = working.table();
        return table;
    }

    private void sweepTo(Sweeper working, int count) {
        while (sweepsMade < count) {
            working.sweep();
            sweepsMade++;
        }
    }
}
