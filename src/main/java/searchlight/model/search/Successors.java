package searchlight.model.search;

import java.util.Arrays;
import searchlight.model.trace.Trace;

/** A reusable buffer for one state's moves, in move order. */
public final class Successors {
    private int[] states = new int[8];
    private int[] actions = new int[8];
    private long[] costs = new long[8];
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
