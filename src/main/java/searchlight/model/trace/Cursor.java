package searchlight.model.trace;

import static searchlight.model.trace.Trace.NONE;

import java.util.BitSet;
import java.util.Objects;

/**
 * A trace as it stood after some step. It keeps each state's current node and a bit for each node taken, and moves back
 * along the "replaced" links, so a seek costs time in line with its distance and needs no snapshots.
 */
public final class Cursor {
    public enum Status {
        UNBORN,
        FRONTIER,
        CLOSED,
        /** Another route to its state came while it waited on the frontier. */
        REPLACED
    }

    private final Trace trace;
    private final int[] forward; // by state: its newest node from the start's side, plus one
    private final int[] backward; // the same from the goal's side
    private final BitSet taken;
    private int step;
    private int nodeCount;
    private int replacedWaiting;
    private int reopened;

    public Cursor(Trace trace) {
        this.trace = trace;
        int states = 0;
        for (int node = 0; node < trace.nodeCount(); node++) {
            states = Math.max(states, trace.state(node) + 1);
        }
        forward = new int[states];
        backward = new int[trace.isTwoSided() ? states : 0];
        taken = new BitSet(trace.nodeCount());
        addNodesUpTo(trace.nodesAfter(0));
    }

    public Trace trace() {
        return trace;
    }

    public int step() {
        return step;
    }

    public void seek(int target) {
        Objects.checkIndex(target, trace.stepCount() + 1);
        addNodesUpTo(trace.nodesAfter(step));
        while (step < target) {
            step++;
            taken.set(trace.taken(step));
            addNodesUpTo(trace.nodesAfter(step));
        }
        while (step > target) {
            removeNodesDownTo(trace.nodesAfter(step - 1));
            taken.clear(trace.taken(step));
            step--;
        }
    }

    /** Goes back within this step, to when only this many nodes existed. The next seek completes the step again. */
    public void holdAt(int nodes) {
        removeNodesDownTo(nodes);
    }

    /** The node that this step took, or NONE at step 0. */
    public int current() {
        return trace.taken(step);
    }

    /** The node that the next step takes, or NONE at the end. */
    public int next() {
        return step < trace.stepCount() ? trace.taken(step + 1) : NONE;
    }

    /** The state's newest node, from the start's side if it has one there, or NONE. */
    public int nodeOf(int state) {
        int node = nodeOf(state, false);
        return node != NONE ? node : nodeOf(state, true);
    }

    public int nodeOf(int state, boolean goalSide) {
        int[] nodes = goalSide ? backward : forward;
        return state < nodes.length ? nodes[state] - 1 : NONE;
    }

    public boolean isTaken(int node) {
        return taken.get(node);
    }

    public Status status(int node) {
        if (node >= nodeCount) {
            return Status.UNBORN;
        }
        if (taken.get(node)) {
            return Status.CLOSED;
        }
        return side(node)[trace.state(node)] - 1 == node ? Status.FRONTIER : Status.REPLACED;
    }

    /** The nodes on the frontier, oldest first. */
    public int[] frontier() {
        int[] frontier = new int[frontierSize()];
        int found = 0;
        for (int node = taken.nextClearBit(0); found < frontier.length; node = taken.nextClearBit(node + 1)) {
            if (status(node) == Status.FRONTIER) {
                frontier[found++] = node;
            }
        }
        return frontier;
    }

    public int frontierSize() {
        return nodeCount - step - replacedWaiting;
    }

    public int generated() {
        return nodeCount;
    }

    public int expanded() {
        return trace.expandedAfter(step);
    }

    /** How often a closed state has gone back on the frontier. */
    public int reopened() {
        return reopened;
    }

    private void addNodesUpTo(int count) {
        for (; nodeCount < count; nodeCount++) {
            side(nodeCount)[trace.state(nodeCount)] = nodeCount + 1;
            countReplacement(nodeCount, 1);
        }
    }

    private void removeNodesDownTo(int count) {
        while (nodeCount > count) {
            nodeCount--;
            side(nodeCount)[trace.state(nodeCount)] = trace.replaced(nodeCount) + 1;
            countReplacement(nodeCount, -1);
        }
    }

    private void countReplacement(int node, int change) {
        int previous = trace.replaced(node);
        if (previous == NONE) {
            return;
        }
        if (taken.get(previous)) {
            reopened += change;
        } else {
            replacedWaiting += change;
        }
    }

    private int[] side(int node) {
        return trace.isBackward(node) ? backward : forward;
    }
}
