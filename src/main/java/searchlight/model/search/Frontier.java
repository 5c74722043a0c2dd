package searchlight.model.search;

import java.util.Arrays;

/** A binary min-heap of ints, ordered by priority, then tie key, then the int itself. */
final class Frontier {
    private long[] priorities = new long[256];
    private long[] ties = new long[256];
    private int[] items = new int[256];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int first() {
        return items[0];
    }

    long firstPriority() {
        return priorities[0];
    }

    void add(int item, long priority, long tie) {
        if (size == items.length) {
            priorities = Arrays.copyOf(priorities, size * 2);
            ties = Arrays.copyOf(ties, size * 2);
            items = Arrays.copyOf(items, size * 2);
        }
        siftUp(size++, item, priority, tie);
    }

    /** Sinks the hole to a leaf and lifts the last entry into it, which takes half the comparisons of sinking that. */
    void removeFirst() {
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            int right = child + 1;
            if (right < last && precedes(items[right], priorities[right], ties[right], child)) {
                child = right;
            }
            put(hole, items[child], priorities[child], ties[child]);
            hole = child;
        }
        siftUp(hole, items[last], priorities[last], ties[last]);
    }

    private void siftUp(int from, int item, long priority, long tie) {
        int hole = from;
        while (hole > 0) {
            int parent = (hole - 1) >>> 1;
            if (!precedes(item, priority, tie, parent)) {
                break;
            }
            put(hole, items[parent], priorities[parent], ties[parent]);
            hole = parent;
        }
        put(hole, item, priority, tie);
    }

    private boolean precedes(int item, long priority, long tie, int slot) {
        if (priority != priorities[slot]) {
            return priority < priorities[slot];
        }
        return tie != ties[slot] ? tie < ties[slot] : item < items[slot];
    }

    private void put(int slot, int item, long priority, long tie) {
        items[slot] = item;
        priorities[slot] = priority;
        ties[slot] = tie;
    }
}
