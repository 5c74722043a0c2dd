package searchlight.model.search;

import java.util.Arrays;

/**
 * A binary min-heap of ints, ordered by priority, then tie key, then the int itself. For as long as entries arrive in
 * order, as they do in breadth-first search, it is a plain queue.
 */
final class Heap {
    private long[] priorities = new long[256];
    private long[] ties = new long[256];
    private int[] items = new int[256];
    private int size;
    private boolean isQueue = true;
    /** The first entry's slot, which leaves 0 only in a queue. */
    private int head;

    void clear() {
        size = 0;
        head = 0;
        isQueue = true;
    }

    boolean isEmpty() {
        return size == head;
    }

    int first() {
        return items[head];
    }

    long firstPriority() {
        return priorities[head];
    }

    long firstTie() {
        return ties[head];
    }

    void add(int item, long priority, long tie) {
        if (isEmpty()) {
            clear();
        }
        if (isQueue && !isEmpty() && precedes(item, priority, tie, size - 1)) {
            // A sorted array is already a heap.
            moveToFront();
            isQueue = false;
        }
        if (size == items.length) {
            makeRoom();
        }
        if (isQueue) {
            put(size++, item, priority, tie);
        } else {
            siftUp(size++, item, priority, tie);
        }
    }

    private void makeRoom() {
        moveToFront();
        if (size > items.length / 2) {
            priorities = Arrays.copyOf(priorities, items.length * 2);
            ties = Arrays.copyOf(ties, items.length * 2);
            items = Arrays.copyOf(items, items.length * 2);
        }
    }

    private void moveToFront() {
        size -= head;
        System.arraycopy(priorities, head, priorities, 0, size);
        System.arraycopy(ties, head, ties, 0, size);
        System.arraycopy(items, head, items, 0, size);
        head = 0;
    }

    /** Sinks the hole to a leaf and lifts the last entry into it, which takes half the comparisons of sinking that. */
    void removeFirst() {
        if (isQueue) {
            head++;
            return;
        }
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
