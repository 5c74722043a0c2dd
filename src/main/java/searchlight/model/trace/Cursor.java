package searchlight.model.trace;

import static searchlight.model.trace.Trace.NONE;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Objects;

/**
 * A trace as it stood after some step. It keeps each state's newest node and a bit for each node taken, and moves back
 * along the links to previous nodes, so a seek costs time in line with its distance and needs no snapshots.
 */
public final class Cursor {
    public enum Status {
        UNBORN,
        FRONTIER,
        CLOSED,
        /** Another route to its state came while it waited on the frontier. */
        REPLACED,
        /** It left the frontier and was not expanded. */
        DROPPED
    }

    private final Trace trace;
    private final int[] forward; // by state: its newest node from the start's side, plus one
    private final int[] backward; // the same from the goal's side
    private final long[] taken; // a bit for each node, numbered from 1 so that NONE has one too
    private int step;
    private int nodeCount;
    private int replacements;
    private int reopened;
    private final IntObjectHashMap<Nodes> summaries = new IntObjectHashMap<>(); // by state, until the cursor moves

    /**
     * A summary of the nodes that one state has.
     *
     * @param cheapestWaiting the oldest among equals, or NONE
     * @param cheapestExpanded the oldest among equals, or NONE
     */
    private record Nodes(int waiting, int cheapestWaiting, int cheapestExpanded) {}

    public Cursor(Trace trace) {
        this.trace = trace;
        int states = 0;
        for (int node = 0; node < trace.nodeCount(); node++) {
            states = Math.max(states, trace.state(node) + 1);
        }
        forward = new int[states];
        backward = new int[trace.isTwoSided() ? states : 0];
        taken = new long[trace.nodeCount() / Long.SIZE + 1];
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
        forgetSummaries();
        // A replaced node is never taken later, so the nodes and the steps can be undone in separate loops.
        removeNodesDownTo(trace.nodesAfter(target));
        for (int passed = Math.min(step, target) + 1; passed <= Math.max(step, target); passed++) {
            int bit = trace.taken(passed) + 1;
            taken[bit >>> 6] ^= 1L << bit;
        }
        step = target;
        addNodesUpTo(trace.nodesAfter(target));
    }

    /** Goes back within this step, to when only this many nodes existed. The next seek completes the step again. */
    public void holdAt(int nodes) {
        forgetSummaries();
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

    /** The node that stands for the state in a picture, from the start's side if it has one there, or NONE. */
    public int nodeOf(int state) {
        int node = nodeOf(state, false);
        return node != NONE ? node : nodeOf(state, true);
    }

    /**
     * Of several nodes: the one just expanded; else the cheapest that waits, unless the state is closed at no greater cost.
     * At the last step an expanded node comes first, so that the numbers along the path add up.
     */
    public int nodeOf(int state, boolean goalSide) {
        int newest = newestOf(state, goalSide);
        if (newest == NONE || trace.duplicates() == Duplicates.REPLACE || trace.previous(newest) == NONE) {
            return newest;
        }
        if (step > 0 && trace.state(current()) == state && !trace.drops(step)) {
            return current();
        }
        int waiting = summary(state).cheapestWaiting();
        int expanded = summary(state).cheapestExpanded();
        if (expanded == NONE) {
            return waiting == NONE ? newest : waiting;
        }
        boolean showsWaiting = waiting != NONE
                && step < trace.stepCount()
                && (trace.duplicates() == Duplicates.WAIT || trace.g(waiting) < trace.g(expanded));
        return showsWaiting ? waiting : expanded;
    }

    /** How many of the state's nodes from the start's side are on the frontier. */
    public int waitingCount(int state) {
        int newest = newestOf(state, false);
        if (newest == NONE) {
            return 0;
        }
        boolean alone = trace.duplicates() == Duplicates.REPLACE || trace.previous(newest) == NONE;
        return alone ? 1 - takenBit(newest) : summary(state).waiting();
    }

    /** The cheapest of the state's nodes from the start's side that has been taken and not dropped, or NONE. */
    public int expandedNodeOf(int state) {
        int newest = newestOf(state, false);
        if (newest == NONE || trace.previous(newest) == NONE) {
            return newest != NONE && status(newest) == Status.CLOSED ? newest : NONE;
        }
        return summary(state).cheapestExpanded();
    }

    /** The state's newest node on one side, or NONE. {@link Trace#previous} leads on to the others. */
    public int newestOf(int state, boolean goalSide) {
        int[] nodes = goalSide ? backward : forward;
        return state < nodes.length ? nodes[state] - 1 : NONE;
    }

    public boolean isTaken(int node) {
        return takenBit(node) == 1;
    }

    public Status status(int node) {
        if (node >= nodeCount) {
            return Status.UNBORN;
        }
        if (isTaken(node)) {
            return trace.isDropped(node) ? Status.DROPPED : Status.CLOSED;
        }
        if (trace.duplicates() != Duplicates.REPLACE) {
            return Status.FRONTIER;
        }
        return side(node)[trace.state(node)] - 1 == node ? Status.FRONTIER : Status.REPLACED;
    }

    /** The nodes on the frontier, oldest first. */
    public int[] frontier() {
        int[] frontier = new int[frontierSize()];
        int found = 0;
        for (int word = 0; found < frontier.length; word++) {
            for (long waiting = ~taken[word]; waiting != 0; waiting &= waiting - 1) {
                int node = word * Long.SIZE + Long.numberOfTrailingZeros(waiting) - 1;
                if (node != NONE && status(node) == Status.FRONTIER) {
                    frontier[found++] = node;
                }
            }
        }
        return frontier;
    }

    public int frontierSize() {
        return nodeCount - step - (replacements - reopened);
    }

    public int generated() {
        return nodeCount;
    }

    public int expanded() {
        return trace.expandedAfter(step);
    }

    /** How often a closed state has been opened again. */
    public int reopened() {
        return reopened + trace.reopeningsAfter(step);
    }

    private Nodes summary(int state) {
        Nodes known = summaries.get(state);
        if (known != null) {
            return known;
        }
        int count = 0;
        int waiting = NONE;
        int expanded = NONE;
        for (int node = newestOf(state, false); node != NONE; node = trace.previous(node)) {
            Status status = status(node);
            if (status == Status.FRONTIER) {
                count++;
                waiting = cheaper(node, waiting);
            } else if (status == Status.CLOSED) {
                expanded = cheaper(node, expanded);
            }
        }
        Nodes nodes = new Nodes(count, waiting, expanded);
        summaries.put(state, nodes);
        return nodes;
    }

    private int cheaper(int node, int other) {
        return other == NONE || trace.g(node) <= trace.g(other) ? node : other;
    }

    private void forgetSummaries() {
        if (!summaries.isEmpty()) {
            summaries.release();
        }
    }

    private void addNodesUpTo(int count) {
        if (count > nodeCount) {
            for (int node = nodeCount; node < count; node++) {
                side(node)[trace.state(node)] = node + 1;
            }
            countReplacements(nodeCount, count, 1);
            nodeCount = count;
        }
    }

    private void removeNodesDownTo(int count) {
        if (count < nodeCount) {
            for (int node = nodeCount - 1; node >= count; node--) {
                side(node)[trace.state(node)] = trace.previous(node) + 1;
            }
            countReplacements(count, nodeCount, -1);
            nodeCount = count;
        }
    }

    private void countReplacements(int firstNode, int endNode, int sign) {
        int all = 0;
        int ofTaken = 0;
        for (int node = firstNode; node < endNode; node++) {
            all += Integer.signum(trace.replaced(node) + 1);
            ofTaken += takenBit(trace.replaced(node));
        }
        replacements += sign * all;
        reopened += sign * ofTaken;
    }

    private int takenBit(int node) {
        return (int) (taken[(node + 1) >>> 6] >>> (node + 1)) & 1;
    }

    private int[] side(int node) {
        return backward.length > 0 && trace.isBackward(node) ? backward : forward;
    }
}
