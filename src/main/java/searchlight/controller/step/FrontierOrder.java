package searchlight.controller.step;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import searchlight.model.search.NodeOrder;
import searchlight.model.search.Phase;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * A cursor's frontier in the order that its nodes will leave it, were no more added. It follows the cursor as that
 * moves. A node's keys are worked out once while it waits, and rows are sorted only as far as they are asked for, so
 * a screenful from anywhere takes time in line with the frontier's size.
 */
public final class FrontierOrder {
    private final Phase phase;
    private final Cursor cursor;
    private final NodeOrder order;
    private final SplittableRandom pivots = new SplittableRandom(1);
    private final BitSet settled = new BitSet(); // by rank: whether the slot there is in its final place
    private int[] nodes = new int[0]; // by slot, oldest first
    private long[] firstKeys = new long[0]; // by slot
    private long[] secondKeys = new long[0]; // by slot
    private int[] slots = new int[0]; // by rank, the start's side first
    private int fromStart;
    private int step = -1;
    private int generated;

    public FrontierOrder(Phase phase, Cursor cursor) {
        this.phase = phase;
        this.cursor = cursor;
        order = phase.order();
    }

    public int size() {
        return cursor.frontierSize();
    }

    /** Every row, the next to leave first. */
    public int[] nodes() {
        return IntStream.range(0, size()).map(this::node).toArray();
    }

    /** The node in a row. Row 0 leaves next, and the sides of a two-sided search alternate. */
    public int node(int row) {
        follow();
        int paired = 2 * Math.min(fromStart, nodes.length - fromStart);
        boolean goalSide = row < paired ? (row % 2 == 0) == isGoalSidesTurn() : 2 * fromStart == paired;
        int rank = (row < paired ? row / 2 : row - paired / 2) + (goalSide ? fromStart : 0);
        settle(rank);
        return nodes[slots[rank]];
    }

    /** The row of a node that is on the frontier. */
    public int rowOf(int node) {
        int slot = slotOf(node);
        boolean goalSide = phase.trace().isBackward(node);
        int rank = (int) IntStream.range(0, nodes.length)
                .filter(other -> compareSlots(slot, other) > 0)
                .count();
        int onItsSide = goalSide ? rank - fromStart : rank;
        int turnsOfOthers = onItsSide + (goalSide == isGoalSidesTurn() ? 0 : 1);
        return onItsSide + Math.min(turnsOfOthers, goalSide ? fromStart : nodes.length - fromStart);
    }

    /** Orders two nodes that are on the frontier, the start's side first. */
    public int compare(int node, int other) {
        return compareSlots(slotOf(node), slotOf(other));
    }

    /** The other frontier nodes on this node's side that share its priority, oldest first. It may itself have left. */
    public int[] tiedWith(int node) {
        follow();
        if (phase.strategy().priority().isByAge()) {
            return new int[0];
        }
        long h = phase.h(node);
        long first = firstKey(node, h);
        long second = order.secondKey(phase.trace().state(node), h);
        Trace trace = phase.trace();
        return IntStream.range(0, nodes.length)
                .filter(slot -> firstKeys[slot] == first && (!order.ranksWithinGroups() || secondKeys[slot] == second))
                .map(slot -> nodes[slot])
                .filter(other -> other != node && trace.isBackward(other) == trace.isBackward(node))
                .toArray();
    }

    /** Whether the tie rule cannot part the node from one of these frontier nodes, which leaves age to decide. */
    boolean sharesTieKey(int node, int[] others) {
        if (!order.isByKeysAlone()) {
            return Arrays.stream(others).anyMatch(other -> order.compareByTieRule(node, other) == 0);
        }
        long key = secondKey(node);
        return Arrays.stream(others).anyMatch(other -> {
            int slot = slotOf(other);
            return (slot >= 0 ? secondKeys[slot] : secondKey(other)) == key;
        });
    }

    private long secondKey(int node) {
        return order.secondKey(phase.trace().state(node), phase.h(node));
    }

    private long firstKey(int node, long h) {
        Trace trace = phase.trace();
        return order.firstKey(trace.parent(node), phase.strategy().isBeam() ? trace.depth(node) : 0, trace.g(node), h);
    }

    private boolean isGoalSidesTurn() {
        return phase.trace().isTwoSided() && cursor.step() % 2 == 1;
    }

    private int slotOf(int node) {
        follow();
        return Arrays.binarySearch(nodes, node);
    }

    private void follow() {
        if (step == cursor.step() && generated == cursor.generated()) {
            return;
        }
        step = cursor.step();
        generated = cursor.generated();
        int[] waiting = cursor.frontier();
        long[] newFirstKeys = new long[waiting.length];
        long[] newSecondKeys = new long[waiting.length];
        int old = 0;
        fromStart = 0;
        for (int slot = 0; slot < waiting.length; slot++) {
            int node = waiting[slot];
            while (old < nodes.length && nodes[old] < node) {
                old++;
            }
            if (old < nodes.length && nodes[old] == node) {
                newFirstKeys[slot] = firstKeys[old];
                newSecondKeys[slot] = secondKeys[old];
            } else {
                long h = phase.strategy().priority().isByAge() ? 0 : phase.h(node);
                newFirstKeys[slot] = firstKey(node, h);
                newSecondKeys[slot] = order.secondKey(phase.trace().state(node), h);
            }
            fromStart += phase.trace().isBackward(node) ? 0 : 1;
        }
        nodes = waiting;
        firstKeys = newFirstKeys;
        secondKeys = newSecondKeys;
        slots = IntStream.range(0, waiting.length).toArray();
        settled.clear();
        settled.set(waiting.length);
    }

    /** Quicksort that enters only the part holding this rank, and remembers its pivots for the next. */
    private void settle(int rank) {
        while (!settled.get(rank)) {
            int low = settled.previousSetBit(rank) + 1;
            int last = settled.nextSetBit(rank) - 1;
            swap(pivots.nextInt(low, last + 1), last);
            int boundary = low;
            for (int at = low; at < last; at++) {
                if (compareSlots(slots[at], slots[last]) < 0) {
                    swap(at, boundary++);
                }
            }
            swap(boundary, last);
            settled.set(boundary);
        }
    }

    private void swap(int rank, int other) {
        int slot = slots[rank];
        slots[rank] = slots[other];
        slots[other] = slot;
    }

    private int compareSlots(int slot, int other) {
        Trace trace = phase.trace();
        if (fromStart < nodes.length && trace.isBackward(nodes[slot]) != trace.isBackward(nodes[other])) {
            return trace.isBackward(nodes[slot]) ? 1 : -1;
        }
        if (firstKeys[slot] != firstKeys[other]) {
            return Long.compare(firstKeys[slot], firstKeys[other]);
        }
        if (secondKeys[slot] != secondKeys[other]) {
            return Long.compare(secondKeys[slot], secondKeys[other]);
        }
        return order.compareTied(nodes[slot], nodes[other]);
    }
}
