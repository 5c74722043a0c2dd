package searchlight.model.trace;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** The append-only tables behind a {@link Trace}, while a search writes them. Its buffers are reused once cleared. */
public final class Recorder implements SearchTree {
    private static final int FIRST_CAPACITY = 256;

    int[] state = new int[FIRST_CAPACITY];
    int[] parent = new int[FIRST_CAPACITY];
    int[] previous = new int[FIRST_CAPACITY];
    long[] g = new long[FIRST_CAPACITY];
    private boolean[] superseded = new boolean[FIRST_CAPACITY + 1]; // by node + 1, so that NONE has a slot too
    final BitSet backward = new BitSet();
    int[] taken = new int[FIRST_CAPACITY];
    int[] nodesAfter = new int[FIRST_CAPACITY];
    final IntArrayList dropSteps = new IntArrayList();
    final IntArrayList reopeningSteps = new IntArrayList();
    int nodeCount;
    int stepCount;

    public Recorder() {
        taken[0] = Trace.NONE;
    }

    public void clear() {
        nodeCount = 0;
        stepCount = 0;
        backward.clear();
        dropSteps.clear();
        reopeningSteps.clear();
    }

    /** Adds a node to the current step and returns its number. */
    public int addNode(int nodeState, int parentNode, int previousNode, long cost) {
        if (nodeCount == state.length) {
            growNodes();
        }
        state[nodeCount] = nodeState;
        parent[nodeCount] = parentNode;
        previous[nodeCount] = previousNode;
        g[nodeCount] = cost;
        superseded[nodeCount + 1] = false;
        superseded[previousNode + 1] = true;
        return nodeCount++;
    }

    /** Marks the nodes from {@code first} on as grown from the goal's side. */
    public void markBackwardFrom(int first) {
        backward.set(first, nodeCount);
    }

    /** Begins the step that takes this node. */
    public void beginStep(int node) {
        nodesAfter[stepCount++] = nodeCount;
        if (stepCount == taken.length) {
            taken = Arrays.copyOf(taken, grown(stepCount));
            nodesAfter = Arrays.copyOf(nodesAfter, grown(stepCount));
        }
        taken[stepCount] = node;
    }

    /** Notes that this step drops its node. */
    public void markDropped() {
        dropSteps.add(stepCount);
    }

    /** Notes that this step expands a closed state again. */
    public void markReopened() {
        reopeningSteps.add(stepCount);
    }

    public int nodeCount() {
        return nodeCount;
    }

    public int dropCount() {
        return dropSteps.size();
    }

    public int stepCount() {
        return stepCount;
    }

    @Override
    public int parent(int node) {
        return parent[node];
    }

    @Override
    public int state(int node) {
        return state[node];
    }

    @Override
    public long g(int node) {
        return g[node];
    }

    /** Whether a later node has been made for the same state. */
    public boolean isSuperseded(int node) {
        return superseded[node + 1];
    }

    public Trace freeze(boolean endsByTakingGoal, Duplicates duplicates) {
        nodesAfter[stepCount] = nodeCount;
        return new Trace(this, endsByTakingGoal, duplicates);
    }

    private void growNodes() {
        int capacity = grown(nodeCount);
        state = Arrays.copyOf(state, capacity);
        parent = Arrays.copyOf(parent, capacity);
        previous = Arrays.copyOf(previous, capacity);
        g = Arrays.copyOf(g, capacity);
        superseded = Arrays.copyOf(superseded, capacity + 1);
    }

    private static int grown(int capacity) {
        return capacity + capacity / 2;
    }
}
