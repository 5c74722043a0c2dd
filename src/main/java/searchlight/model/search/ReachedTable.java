package searchlight.model.search;

import java.util.Arrays;
import searchlight.model.problem.Cost;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;

/** What a search remembers of each state. It grows with the problem, and is cleared for reuse. */
final class ReachedTable {

    /** Clearing one entry at a random index takes about as long as clearing this many in a row. */
    private static final int SCATTERED_WRITE_COST = 12;

    private int[] node = new int[0]; // by state: its newest node
    private long[] bar = new long[0]; // by state: the cost or depth that another route must get under

    void makeRoomFor(int states) {
        int old = node.length;
        if (states > old) {
            int capacity = Math.max(states, old + old / 2);
            node = Arrays.copyOf(node, capacity);
            bar = Arrays.copyOf(bar, capacity);
            Arrays.fill(node, old, capacity, Trace.NONE);
            Arrays.fill(bar, old, capacity, Cost.INFINITE);
        }
    }

    int node(int state) {
        return node[state];
    }

    long bar(int state) {
        return bar[state];
    }

    void set(int state, int newNode, long newBar) {
        node[state] = newNode;
        bar[state] = newBar;
    }

    void forgetStatesOf(Recorder recorder) {
        if (recorder.nodeCount() > node.length / SCATTERED_WRITE_COST) {
            Arrays.fill(node, Trace.NONE);
            Arrays.fill(bar, Cost.INFINITE);
        } else {
            for (int made = 0; made < recorder.nodeCount(); made++) {
                set(recorder.state(made), Trace.NONE, Cost.INFINITE);
            }
        }
    }
}
