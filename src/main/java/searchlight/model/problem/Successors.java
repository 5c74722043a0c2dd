package searchlight.model.problem;

import java.util.Arrays;
import searchlight.model.trace.Trace;

/** A reusable buffer for one state's moves, in move order. */
public final class Successors {
    private static final int FIRST_CAPACITY = 8;

    private int[] states = new int[FIRST_CAPACITY];
    private int[] actions = new int[FIRST_CAPACITY];
    private long[] costs = new long[FIRST_CAPACITY];
    private int size;
    private Successors source = this;
    private int shift;

    public void clear() {
        source = this;
        shift = 0;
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

    /** Shows another buffer's moves, with {@code by} added to each state, until it is cleared. Nothing is copied. */
    public void setShifted(Successors pattern, int by) {
        source = pattern;
        shift = by;
        size = pattern.size;
    }

    public int size() {
        return size;
    }

    public int state(int index) {
        return source.states[index] + shift;
    }

    public int action(int index) {
        return source.actions[index];
    }

    public long cost(int index) {
        return source.costs[index];
    }

    /** The first of the cheapest moves that lead to the state. There must be one. */
    public int cheapestTo(int state) {
        int best = Trace.NONE;
        for (int index = 0; index < size; index++) {
            if (state(index) == state && (best == Trace.NONE || cost(index) < cost(best))) {
                best = index;
            }
        }
        if (best == Trace.NONE) {
            throw new IllegalArgumentException("No move leads to state " + state);
        }
        return best;
    }
}
