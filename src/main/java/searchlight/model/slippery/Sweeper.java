package searchlight.model.slippery;

import java.util.Arrays;

/** A table and a policy being worked on. The solver and the timeline both use it, so a sweep replayed is the sweep that was made. */
final class Sweeper {
    private final SlipWorld world;
    private final SlipMethod method;
    private final EndlessCells endless;
    private final boolean anyEndless;

    private double[] values;
    private double[] basis; // what the last sweep read
    private byte[] policy; // policy iteration's; never changed in place
    private byte[] earlierPolicy;
    private boolean blank = true;
    private double largestChange;

    /** It writes over {@code values}. */
    Sweeper(SlipWorld world, SlipMethod method, EndlessCells endless, double[] values, byte[] policy) {
        this.world = world;
        this.method = method;
        this.endless = endless;
        anyEndless = endless.count() > 0;
        this.values = values;
        basis = values.clone();
        this.policy = policy;
        earlierPolicy = policy;
    }

    /** Makes each new value from the old table, and returns the largest change outside the endless cells. */
    double sweep() {
        double[] old = values;
        double[] next = basis;
        double largest = 0;
        double largestEndless = 0;
        for (int exit : world.exits()) {
            next[exit] = world.exitValue(exit);
            largest = Math.max(largest, Math.abs(next[exit] - old[exit]));
        }
        for (int cell : world.movers()) {
            double value = method == SlipMethod.VALUE_ITERATION
                    ? world.bestQ(old, cell)
                    : method == SlipMethod.RANDOM_POLICY ? world.meanQ(old, cell) : world.q(old, cell, policy[cell]);
            next[cell] = value;
            double change = Math.abs(value - old[cell]);
            if (anyEndless && endless.contains(cell)) {
                largestEndless = Math.max(largestEndless, change);
            } else if (change > largest) {
                largest = change;
            }
        }
        largestChange = Math.max(largest, largestEndless);
        basis = old;
        blank = false;
        values = next;
        earlierPolicy = policy;
        return largest;
    }

    /** Turns each arrow that a better move beats, and returns how many turned. */
    int improve(double leastGain) {
        earlierPolicy = policy;
        System.arraycopy(values, 0, basis, 0, values.length);
        blank = false;
        policy = Policies.improved(world, anyEndless ? endless.atLimit(values) : values, policy, leastGain);
        return (int) Arrays.stream(world.movers())
                .filter(cell -> policy[cell] != earlierPolicy[cell])
                .count();
    }

    /** The most that the last sweep moved any value, endless ones included. */
    double largestChange() {
        return largestChange;
    }

    /** The table in hand, which the next sweep but one writes over. */
    double[] values() {
        return values;
    }

    byte[] policy() {
        return policy;
    }

    SweepTable table() {
        return new SweepTable(world, values.clone(), basis.clone(), policy, earlierPolicy, blank);
    }

    /** The table as the run's answer. Once converged, endless cells are at their limit. */
    SweepTable answer(boolean converged) {
        if (blank || (method == SlipMethod.POLICY_ITERATION && !converged)) {
            return table();
        }
        double[] shown = converged ? endless.atLimit(values) : values.clone();
        double[] read = converged ? endless.atLimit(basis) : basis.clone();
        byte[] best = Policies.best(world, read);
        return new SweepTable(world, shown, read, best, method == SlipMethod.POLICY_ITERATION ? policy : best, blank);
    }
}
