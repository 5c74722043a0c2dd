package searchlight.model.trace;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The frozen recording of one search: its tree, and the order in which the tree grew.
 *
 * <p>Nodes are numbered by age. Step 0 is the moment before anything is taken; step {@code s} takes one node and adds
 * its children. A node costs 20 bytes and a step 8.
 */
public final class Trace {
    /** No node, state or place. */
    public static final int NONE = -1;

    private final int[] state; // by node: the state that it reaches
    private final int[] parent; // by node: the node that generated it, or NONE for a root
    private final int[] replaced; // by node: the state's previous node, or NONE
    private final long[] g; // by node: the cost of its route
    private final BitSet backward; // by node: whether it grew from the goal's side of a two-sided search
    private final int[] taken; // by step: the node taken, NONE at step 0
    private final int[] nodesAfter; // by step: how many nodes exist once it is done
    private final boolean endsByTakingGoal;

    Trace(Recorder recorder, boolean endsByTakingGoal) {
        state = Arrays.copyOf(recorder.state, recorder.nodeCount);
        parent = Arrays.copyOf(recorder.parent, recorder.nodeCount);
        replaced = Arrays.copyOf(recorder.replaced, recorder.nodeCount);
        g = Arrays.copyOf(recorder.g, recorder.nodeCount);
        backward = (BitSet) recorder.backward.clone();
        taken = Arrays.copyOf(recorder.taken, recorder.stepCount + 1);
        nodesAfter = Arrays.copyOf(recorder.nodesAfter, recorder.stepCount + 1);
        this.endsByTakingGoal = endsByTakingGoal;
    }

    public int nodeCount() {
        return state.length;
    }

    /** The number of the last step. */
    public int stepCount() {
        return taken.length - 1;
    }

    public int state(int node) {
        return state[node];
    }

    public int parent(int node) {
        return parent[node];
    }

    public int replaced(int node) {
        return replaced[node];
    }

    public long g(int node) {
        return g[node];
    }

    public boolean isBackward(int node) {
        return backward.get(node);
    }

    public boolean isTwoSided() {
        return !backward.isEmpty();
    }

    public int taken(int step) {
        return taken[step];
    }

    public int nodesAfter(int step) {
        return nodesAfter[step];
    }

    /** Whether this step takes the goal off the frontier, which is a step but no expansion. */
    public boolean takesGoal(int step) {
        return endsByTakingGoal && step == stepCount();
    }

    /** Nodes expanded up to and including this step. */
    public int expandedAfter(int step) {
        return takesGoal(step) ? step - 1 : step;
    }

    /** The step that generated the node: 0 for a root. */
    public int generatedAt(int node) {
        int low = 0;
        int high = stepCount();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (nodesAfter[middle] > node) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** By node, the step that takes it, or 0 if none does. Made anew on each call. */
    public int[] stepsByNode() {
        int[] steps = new int[nodeCount()];
        for (int step = 1; step <= stepCount(); step++) {
            steps[taken[step]] = step;
        }
        return steps;
    }

    /** The number of moves from the node's root. Takes time in line with the answer. */
    public int depth(int node) {
        int depth = 0;
        for (int above = parent[node]; above != NONE; above = parent[above]) {
            depth++;
        }
        return depth;
    }

    /** The nodes from the root down to this one. */
    public int[] route(int node) {
        int[] route = new int[depth(node) + 1];
        int at = node;
        for (int index = route.length - 1; index >= 0; index--) {
            route[index] = at;
            at = parent[at];
        }
        return route;
    }

    /** The states from the root down to this node. */
    public int[] routeStates(int node) {
        return Arrays.stream(route(node)).map(this::state).toArray();
    }
}
