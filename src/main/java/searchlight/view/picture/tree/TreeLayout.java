package searchlight.view.picture.tree;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import searchlight.model.trace.Trace;

/**
 * Where the nodes that are not folded away stand. They fill <i>slots</i> level by level and left to right, so what is in
 * view is found by binary search. Slot 0 is an unseen parent of the roots. One unit of x is the room that a node needs.
 */
final class TreeLayout {
    static final int NO_SLOT = 0;
    private static final int TIDY = -1;

    private final int[] node; // by slot
    private final int[] parent; // by slot: a slot
    private final int[] firstChild; // by slot, with the total at the end
    private final int[] levelStart; // by level, with the total at the end
    private final int fullestLevel;
    private final int strip;
    /** Each slot's x, worked out when first needed, since an outline has no use for it. */
    private double[] placed = new double[0];

    private double left;
    private double right;

    TreeLayout(ChildIndex childIndex, IntPredicate isOpen) {
        this(childIndex, isOpen, TIDY);
    }

    /** Straightened into a strip at least this many nodes wide. */
    TreeLayout(ChildIndex childIndex, IntPredicate isOpen, int strip) {
        this.strip = strip;
        IntArrayList nodes = IntArrayList.from(Trace.NONE);
        IntArrayList parents = IntArrayList.from(NO_SLOT);
        IntArrayList firsts = new IntArrayList();
        for (int slot = 0; slot < nodes.size(); slot++) {
            int above = nodes.get(slot);
            firsts.add(nodes.size());
            int children = slot == 0 || isOpen.test(above) ? childIndex.childCount(above) : 0;
            for (int index = 0; index < children; index++) {
                nodes.add(childIndex.child(above, index));
                parents.add(slot);
            }
        }
        firsts.add(nodes.size());
        node = nodes.toArray();
        parent = parents.toArray();
        firstChild = firsts.toArray();
        IntArrayList starts = new IntArrayList();
        int fullest = 0;
        for (int start = 1; start < node.length; start = firstChild[start]) {
            starts.add(start);
            fullest = Math.max(fullest, firstChild[start] - start);
        }
        fullestLevel = fullest;
        starts.add(node.length);
        levelStart = starts.toArray();
    }

    double[] place() {
        if (placed.length == 0) {
            placed = TidyPlacement.of(parent, firstChild);
            if (strip != TIDY) {
                straighten(placed);
            }
            left = placed[0];
            right = placed[0];
            for (double x : placed) {
                left = Math.min(left, x);
                right = Math.max(right, x);
            }
        }
        return placed;
    }

    /**
     * Slides each level that is one family back under the root, into a strip as wide as the fullest level or as was
     * asked for. A tidy path that keeps taking its first child would otherwise run off to the left.
     */
    private void straighten(double[] x) {
        double reach = (Math.max(strip, fullestLevel()) - 1) / 2.0;
        double slide = 0;
        for (int level = 0; level < levels(); level++) {
            int first = start(level);
            int last = start(level + 1) - 1;
            if (parent[first] == parent[last] && x[last] - x[first] <= 2 * reach) {
                slide = Math.max(-reach - x[first], Math.min(reach - x[last], slide));
            }
            for (int slot = first; slot <= last; slot++) {
                x[slot] += slide;
            }
        }
    }

    int fullestLevel() {
        return fullestLevel;
    }

    int levels() {
        return levelStart.length - 1;
    }

    int start(int level) {
        return levelStart[level];
    }

    int level(int slot) {
        int found = Arrays.binarySearch(levelStart, slot);
        return found >= 0 ? found : -found - 2;
    }

    int node(int slot) {
        return node[slot];
    }

    int parent(int slot) {
        return parent[slot];
    }

    /** The first child's slot, or {@link #NO_SLOT}. */
    int firstChild(int slot) {
        return firstChild[slot] < firstChild[slot + 1] ? firstChild[slot] : NO_SLOT;
    }

    /** One past the last child's slot, which is where the next slot's children begin. */
    int endOfChildren(int slot) {
        return firstChild[slot + 1];
    }

    double x(int slot) {
        return place()[slot];
    }

    double left() {
        place();
        return left;
    }

    double right() {
        place();
        return right;
    }

    /** The level's first slot at or beyond an x, or the next level's start. */
    int from(int level, double least) {
        int found = Arrays.binarySearch(place(), start(level), start(level + 1), least);
        return found >= 0 ? found : -found - 1;
    }

    /** The slot of a route's last node, or {@link #NO_SLOT} if that is folded away. */
    int endOf(int[] route) {
        int[] slots = slots(route);
        return slots.length == route.length ? slots[slots.length - 1] : NO_SLOT;
    }

    /** The slots of a route from a root, as far as it is not folded away. */
    int[] slots(int[] route) {
        int[] slots = new int[route.length];
        int above = NO_SLOT;
        for (int level = 0; level < route.length; level++) {
            above = Arrays.binarySearch(node, firstChild[above], firstChild[above + 1], route[level]);
            if (above < 0) {
                return Arrays.copyOf(slots, level);
            }
            slots[level] = above;
        }
        return slots;
    }
}
