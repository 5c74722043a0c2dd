package searchlight.model.slippery;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import searchlight.model.run.Budget;

/** What is kept of a run of sweeps: a few numbers for each step, and checkpoints from which any table can be made again. */
public final class SweepLog {
    private final DoubleArrayList changes = new DoubleArrayList(); // by sweep, less one
    private final IntArrayList sweepsAfter = IntArrayList.from(0); // by step
    private final IntArrayList turned = IntArrayList.from(0); // by step
    private final DoubleArrayList leastGains = DoubleArrayList.from(0); // by step
    private final Checkpoints checkpoints;

    SweepLog(Sweeper sweeper, Budget budget) {
        checkpoints = new Checkpoints(sweeper.values().length, budget);
        checkpoints.offer(0, 0, sweeper);
    }

    void addSweep(Sweeper sweeper) {
        changes.add(sweeper.largestChange());
        checkpoints.offer(steps() + 1, sweeps() - sweepsAfter(steps()), sweeper);
    }

    /** Ends a step that is made of sweeps. */
    void endSweeps() {
        endStep(0, 0);
    }

    void addImprovement(Sweeper sweeper, int arrowsTurned, double leastGain) {
        endStep(arrowsTurned, leastGain);
        checkpoints.offer(steps(), 0, sweeper);
    }

    private void endStep(int arrowsTurned, double leastGain) {
        sweepsAfter.add(sweeps());
        turned.add(arrowsTurned);
        leastGains.add(leastGain);
    }

    /** The gain that an arrow needed to turn in this step, for making it again. */
    double leastGain(int step) {
        return leastGains.get(step);
    }

    Checkpoints checkpoints() {
        return checkpoints;
    }

    public int steps() {
        return sweepsAfter.size() - 1;
    }

    public int sweeps() {
        return changes.size();
    }

    public int sweepsAfter(int step) {
        return sweepsAfter.get(step);
    }

    /** One for a step of value iteration, many for an evaluation, and none for an improvement or step 0. */
    public int sweepsIn(int step) {
        return step == 0 ? 0 : sweepsAfter(step) - sweepsAfter(step - 1);
    }

    /** The most that a sweep moved any value. Sweeps count from 1. */
    public double change(int sweep) {
        return changes.get(sweep - 1);
    }

    /** How many arrows an improvement turned. */
    public int turned(int step) {
        return turned.get(step);
    }
}
