package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntLongHashMap;
import searchlight.model.strategy.Revisit;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Recorder;

/**
 * What some strategies must remember beyond the reached table: the path to the node taken, the cost at which each state
 * was expanded, and how much of a beam's level has left. Following the path costs the distance in the tree from one node
 * taken to the next, which for a stack is constant on average.
 */
final class Pruner {
    private final Strategy strategy;
    private final Recorder recorder;
    private final boolean followsPath;
    private final IntIntHashMap timesOnPath = new IntIntHashMap(); // by state
    private final IntLongHashMap expandedAt = new IntLongHashMap(); // by state: its g when last expanded
    private int node = NONE;
    private int depth = -1;
    private int level;
    private int leftLevel;

    Pruner(Strategy strategy, Recorder recorder) {
        this.strategy = strategy;
        this.recorder = recorder;
        followsPath = strategy.countsMoves()
                || strategy.isBeam()
                || strategy.revisit().checksPath();
    }

    static boolean isNeededBy(Strategy strategy) {
        return strategy.revisit().duplicates() != Duplicates.REPLACE
                || strategy.countsMoves()
                || strategy.isBeam()
                || strategy.takesFirstSuccessor();
    }

    /** Takes note of the node that has just left the frontier, and says whether it is to be dropped. */
    boolean drops(int taken) {
        if (followsPath) {
            follow(taken);
        }
        node = taken;
        return isOutsideBeam() || isClosed();
    }

    /** The depth of the node taken. It is kept only for a beam and for searches that count moves. */
    int depth() {
        return depth;
    }

    /** Whether a successor of the node taken is kept off the frontier. {@code earlier} is its state's newest node. */
    boolean skips(int state, int earlier) {
        Revisit rule = strategy.revisit();
        if (earlier == NONE) {
            return false;
        }

        if (rule.checksPath()) {
            return timesOnPath.get(state) > 0;
        }
        if (rule.movesToTop()) {
            // When two moves of one node lead to the same state, "first successor first" keeps the earlier one.
            return strategy.takesFirstSuccessor() && recorder.parent(earlier) == node;
        }
        return rule.ancestorBarring(recorder, node, state) != NONE;
    }

    private boolean isOutsideBeam() {
        leftLevel = depth == level ? leftLevel + 1 : 1;
        level = depth;
        return strategy.isBeam() && leftLevel > strategy.width();
    }

    private boolean isClosed() {
        if (strategy.revisit().duplicates() != Duplicates.WAIT_OR_DROP) {
            return false;
        }
        int state = recorder.state(node);
        if (expandedAt.containsKey(state)) {
            if (strategy.revisit().drops(recorder.g(node), expandedAt.get(state))) {
                return true;
            }
            recorder.markReopened();
        }
        expandedAt.put(state, recorder.g(node));
        return false;
    }

    /** A child is numbered after its parent, so the higher number is never the two nodes' common ancestor. */
    private void follow(int taken) {
        for (int from = node, to = taken; from != to; ) {
            if (from > to) {
                count(from, -1);
                from = recorder.parent(from);
            } else {
                count(to, 1);
                to = recorder.parent(to);
            }
        }
    }

    private void count(int onPath, int change) {
        depth += change;
        if (strategy.revisit().checksPath()) {
            timesOnPath.addTo(recorder.state(onPath), change);
        }
    }
}
