package searchlight.controller.step;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import searchlight.model.run.Phase;
import searchlight.model.strategy.NodeOrder;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * A cursor's frontier in the order that its nodes will leave it, were no more added. It follows the cursor as that
 * moves. A node's keys are worked out once while it waits, and rows are sorted only as far as they are asked for. The
 * first screenful from anywhere takes time in line with the frontier's size, and a step keeps the sorting done so far.
 */
public final class FrontierOrder {
    /** The most new nodes to insert in order. Each shifts the arrays, so with more it is quicker to sort afresh. */
    private static final int MOST_INSERTED = 24;

    /** A node with its keys. */
    private record Entry(int node, long firstKey, long secondKey) {}

    private final Phase phase;
    private final Cursor cursor;
    private final NodeOrder order;
    private final SplittableRandom pivots = new SplittableRandom(1);
    private final BitSet waiting = new BitSet(); // by node
    private int[] nodes = new int[0]; // by rank, the start's side first
    private long[] firstKeys = new long[0]; // by rank
    private long[] secondKeys = new long[0]; // by rank
    private boolean[] settled = new boolean[0]; // by rank: whether all before it are less, and all after it greater
    private int count;
    private int fromStart;
    private int step;
    private int generated;

    public FrontierOrder(Phase phase, Cursor cursor) {
        this.phase = phase;
        this.cursor = cursor;
        order = phase.order();
    }

    public int size() {
        return cursor.frontierSize();
    }

    /** The node in a row. Row 0 leaves next, and the sides of a two-sided search alternate. */
    public int node(int row) {
        follow();
        int paired = 2 * Math.min(fromStart, count - fromStart);
        boolean goalSide = row < paired ? (row % 2 == 0) == isGoalSidesTurn() : 2 * fromStart == paired;
        int rank = (row < paired ? row / 2 : row - paired / 2) + (goalSide ? fromStart : 0);
        settle(rank);
        return nodes[rank];
    }

    /** The row of a node that is on the frontier. */
    public int rowOf(int node) {
        follow();
        Entry entry = entryOf(node);
        boolean goalSide = phase.trace().isBackward(node);
        int rank = (int) IntStream.range(0, count)
                .filter(other -> compare(entryAt(other), entry) < 0)
                .count();
        int onItsSide = goalSide ? rank - fromStart : rank;
        int turnsOfOthers = onItsSide + (goalSide == isGoalSidesTurn() ? 0 : 1);
        return onItsSide + Math.min(turnsOfOthers, goalSide ? fromStart : count - fromStart);
    }

    /** Orders two nodes that are on the frontier, the start's side first. */
    public int compare(int node, int other) {
        return compare(entryOf(node), entryOf(other));
    }

    /** The other frontier nodes on this node's side that share its priority, oldest first. It may itself have left. */
    public int[] tiedWith(int node) {
        follow();
        if (phase.strategy().priority().isByAge()) {
            return new int[0];
        }
        Entry entry = entryOf(node);
        Trace trace = phase.trace();
        BitSet tied = new BitSet();
        for (int rank = 0; rank < count; rank++) {
            if (firstKeys[rank] == entry.firstKey()
                    && (!order.ranksWithinGroups() || secondKeys[rank] == entry.secondKey())
                    && trace.isBackward(nodes[rank]) == trace.isBackward(node)) {
                tied.set(nodes[rank]);
            }
        }
        tied.clear(node);
        return tied.stream().toArray();
    }

    /** Whether the tie rule cannot part the node from one of these, which leaves age to decide. */
    boolean sharesTieKey(int node, int[] others) {
        if (!order.isByKeysAlone()) {
            return Arrays.stream(others).anyMatch(other -> order.compareByTieRule(node, other) == 0);
        }
        follow();
        long key = entryOf(node).secondKey();
        BitSet asked = new BitSet();
        Arrays.stream(others).forEach(asked::set);
        return IntStream.range(0, count).anyMatch(rank -> secondKeys[rank] == key && asked.get(nodes[rank]))
                || Arrays.stream(others)
                        .anyMatch(other -> !waiting.get(other) && entryOf(other).secondKey() == key);
    }

    private Entry entryOf(int node) {
        Trace trace = phase.trace();
        long h = phase.strategy().priority().isByAge() ? 0 : phase.h(node);
        int depth = phase.strategy().isBeam() ? trace.depth(node) : 0;
        return new Entry(
                node,
                order.firstKey(trace.parent(node), depth, trace.g(node), h),
                order.secondKey(trace.state(node), h));
    }

    private Entry entryAt(int rank) {
        return new Entry(nodes[rank], firstKeys[rank], secondKeys[rank]);
    }

    private void put(int rank, Entry entry) {
        nodes[rank] = entry.node();
        firstKeys[rank] = entry.firstKey();
        secondKeys[rank] = entry.secondKey();
    }

    private boolean isGoalSidesTurn() {
        return phase.trace().isTwoSided() && cursor.step() % 2 == 1;
    }

    /** Only a node that was made, replaced or taken since the cursor last stood here can have come or gone. */
    private void follow() {
        if (step == cursor.step() && generated == cursor.generated()) {
            return;
        }
        Trace trace = phase.trace();
        IntArrayList joined = new IntArrayList();
        for (int node = Math.min(generated, cursor.generated());
                node < Math.max(generated, cursor.generated());
                node++) {
            update(node, joined);
            update(trace.replaced(node), joined);
        }
        for (int passed = Math.min(step, cursor.step()) + 1; passed <= Math.max(step, cursor.step()); passed++) {
            update(trace.taken(passed), joined);
        }
        step = cursor.step();
        generated = cursor.generated();
        removeThoseGone();
        add(joined.toArray());
    }

    private void update(int node, IntArrayList joined) {
        if (node != Trace.NONE && waiting.get(node) != (cursor.status(node) == Cursor.Status.FRONTIER)) {
            waiting.flip(node);
            fromStart += phase.trace().isBackward(node) ? 0 : waiting.get(node) ? 1 : -1;
            if (waiting.get(node)) {
                joined.add(node);
            }
        }
    }

    private void removeThoseGone() {
        int kept = 0;
        for (int rank = 0; rank < count; rank++) {
            int first = rank;
            while (rank < count && waiting.get(nodes[rank])) {
                rank++;
            }
            move(first, kept, rank - first);
            kept += rank - first;
        }
        count = kept;
    }

    private void move(int from, int to, int length) {
        System.arraycopy(nodes, from, nodes, to, length);
        System.arraycopy(firstKeys, from, firstKeys, to, length);
        System.arraycopy(secondKeys, from, secondKeys, to, length);
        System.arraycopy(settled, from, settled, to, length);
    }

    /** A few new nodes are inserted where they keep the sorting done so far. Many are appended, and it starts again. */
    private void add(int[] joined) {
        if (count + joined.length > nodes.length) {
            int room = (count + joined.length) * 9 / 8;
            nodes = Arrays.copyOf(nodes, room);
            firstKeys = Arrays.copyOf(firstKeys, room);
            secondKeys = Arrays.copyOf(secondKeys, room);
            settled = Arrays.copyOf(settled, room);
        }
        boolean few = joined.length <= MOST_INSERTED;
        if (!few) {
            Arrays.fill(settled, false);
        }
        for (int node : joined) {
            Entry entry = entryOf(node);
            int rank = few ? 0 : count;
            while (rank < count && !(settled[rank] && compare(entry, entryAt(rank)) < 0)) {
                rank++;
            }
            move(rank, rank + 1, count - rank);
            put(rank, entry);
            settled[rank] = false;
            count++;
        }
    }

    /** Quicksort that enters only the part holding this rank, and remembers its pivots for the next. */
    private void settle(int rank) {
        int low = rank;
        int last = rank;
        while (!settled[rank] && low > 0 && !settled[low - 1]) {
            low--;
        }
        while (!settled[rank] && last + 1 < count && !settled[last + 1]) {
            last++;
        }
        while (!settled[rank]) {
            swap(pivots.nextInt(low, last + 1), last);
            Entry pivot = entryAt(last);
            int boundary = low;
            for (int at = low; at < last; at++) {
                if (compare(entryAt(at), pivot) < 0) {
                    swap(at, boundary++);
                }
            }
            swap(boundary, last);
            settled[boundary] = true;
            low = boundary < rank ? boundary + 1 : low;
            last = boundary > rank ? boundary - 1 : last;
        }
    }

    private void swap(int rank, int other) {
        Entry entry = entryAt(rank);
        put(rank, entryAt(other));
        put(other, entry);
    }

    private int compare(Entry one, Entry other) {
        Trace trace = phase.trace();
        if (trace.isTwoSided() && trace.isBackward(one.node()) != trace.isBackward(other.node())) {
            return trace.isBackward(one.node()) ? 1 : -1;
        }
        if (one.firstKey() != other.firstKey()) {
            return Long.compare(one.firstKey(), other.firstKey());
        }
        if (one.secondKey() != other.secondKey()) {
            return Long.compare(one.secondKey(), other.secondKey());
        }
        return order.compareTied(one.node(), other.node());
    }
}
