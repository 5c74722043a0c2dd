package searchlight.model.search;

import java.util.Arrays;
import searchlight.model.trace.Trace;

/** A reusable buffer for one state's moves, in move order. */
public final class Successors {
    private static final int FIRST_CAPACITY = 8;

    private int[] states = new int[FIRST_CAPACITY];
    private int[] actions = new int[FIRST_CAPACITY];
    private long[] costs = new long[FIRST_CAPACITY];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int state, int action, long cost) {
        if (size == states.length) {
            states = Arrays.copyOf(states, size * 2);
            actions = Arrays.copyOf(actions, size * 2);
            costs = Arrays.copyOf(costs, size * 2);
        }
        states[size] = state;
        actions[size] = action;
        costs[size++] = cost;
    }

    /** Becomes a copy of at most eight moves, with {@code shift} added to each state. */
    public void setShifted(Successors pattern, int shift) {
        // Copying the unused slots too is faster than a loop whose end the processor cannot predict.
        for (int index = 0; index < FIRST_CAPACITY; index++) {
            states[index] = pattern.states[index] + shift;
            actions[index] = pattern.actions[index];
            costs[index] = pattern.costs[index];
        }
        size = pattern.size;
    }

    public void multiplyCost(int index, int factor) {
        costs[index] *= factor;
    }

    public int size() {
        return size;
    }

    public int state(int index) {
        return states[index];
    }

    public int action(int index) {
        return actions[index];
    }

    public long cost(int index) {
        return costs[index];
    }

    /** The first of the cheapest moves that lead to the state. There must be one. */
    public int cheapestTo(int state) {
        int best = Trace.NONE;
        for (int index = 0; index < size; index++) {
            if (states[index] == state && (best == Trace.NONE || costs[index] < costs[best])) {
                best = index;
            }
        }
        if (best == Trace.NONE) {
            throw new IllegalArgumentException("No move leads to state " + state);
        }
        return best;
    }
}
