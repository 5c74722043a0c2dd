package searchlight.model.trace;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The frozen recording of one search: its tree, and the order in which the tree grew.
 *
 * <p>Nodes are numbered by age. Step 0 is the moment before anything is taken; step {@code s} takes one node, and
 * either adds its children or drops it. A node costs 20 bytes and a step 8.
 */
public final class Trace implements SearchTree {
    /** No node, state or place. */
    public static final int NONE = -1;

    private final int[] state; // by node: the state that it reaches
    private final int[] parent; // by node: the node that generated it, or NONE for a root
    private final int[] previous; // by node: the state's previous node, or NONE
    private final long[] g; // by node: the cost of its route
    private final BitSet backward; // by node: whether it grew from the goal's side of a two-sided search
    private final int[] taken; // by step: the node taken, NONE at step 0
    private final int[] nodesAfter; // by step: how many nodes exist once it is done
    private final BitSet dropped; // by node: whether it leaves the frontier only to be dropped
    private final int[] dropSteps; // in order
    private final int[] reopeningSteps; // in order
    private final Duplicates duplicates;
    private final boolean endsByTakingGoal;

    Trace(Recorder recorder, boolean endsByTakingGoal, Duplicates duplicates) {
        state = Arrays.copyOf(recorder.state, recorder.nodeCount);
        parent = Arrays.copyOf(recorder.parent, recorder.nodeCount);
        previous = Arrays.copyOf(recorder.previous, recorder.nodeCount);
        g = Arrays.copyOf(recorder.g, recorder.nodeCount);
        backward = (BitSet) recorder.backward.clone();
        taken = Arrays.copyOf(recorder.taken, recorder.stepCount + 1);
        nodesAfter = Arrays.copyOf(recorder.nodesAfter, recorder.stepCount + 1);
        dropSteps = recorder.dropSteps.toArray();
        reopeningSteps = recorder.reopeningSteps.toArray();
        dropped = new BitSet();
        for (int step : dropSteps) {
            dropped.set(taken[step]);
        }
        this.duplicates = duplicates;
        this.endsByTakingGoal = endsByTakingGoal;
    }

    public int nodeCount() {
        return state.length;
    }

    /** The number of the last step. */
    public int stepCount() {
        return taken.length - 1;
    }

    @Override
    public int state(int node) {
        return state[node];
    }

    @Override
    public int parent(int node) {
        return parent[node];
    }

    /** The last node made for the same state before this one, or NONE. */
    public int previous(int node) {
        return previous[node];
    }

    /** The node whose place this one took, or NONE. */
    public int replaced(int node) {
        return duplicates == Duplicates.REPLACE ? previous[node] : NONE;
    }

    public Duplicates duplicates() {
        return duplicates;
    }

    /** Whether the step that takes this node drops it, with no goal test and no expansion. */
    public boolean isDropped(int node) {
        return dropped.get(node);
    }

    /** Whether this step drops the node that it takes. */
    public boolean drops(int step) {
        return step > 0 && isDropped(taken[step]);
    }

    /** Nodes dropped up to and including this step. */
    public int droppedAfter(int step) {
        return countUpTo(dropSteps, step);
    }

    /** Nodes taken and not dropped, up to and including this step. */
    public int takenAfter(int step) {
        return step - droppedAfter(step);
    }

    /** How many steps, up to and including this one, kept a node of a closed state because it was cheaper. */
    public int reopeningsAfter(int step) {
        return countUpTo(reopeningSteps, step);
    }

    /** Whether this step expands a closed state again, for a node that was cheaper. */
    public boolean reopens(int step) {
        return Arrays.binarySearch(reopeningSteps, step) >= 0;
    }

    private static int countUpTo(int[] steps, int step) {
        int found = Arrays.binarySearch(steps, step);
        return found >= 0 ? found + 1 : -found - 1;
    }

    @Override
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
        return takenAfter(step) - (takesGoal(step) ? 1 : 0);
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
}
