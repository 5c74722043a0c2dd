package searchlight.model.search;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A binary min-heap of ints, ordered by priority, then tie key, then the int itself. It stays a sorted queue for as long as
 * each entry belongs at the front, as when A* pursues a tie, or near the back, as in breadth-first search.
 */
final class Heap {
    /**
     * While the heap is a sorted queue, an entry may be inserted up to this many slots from the back. An empty queue
     * also leaves this many slots free at its front.
     */
    private static final int MOST_INSERTION_SHIFT = 100;

    private long[] priorities = new long[256];
    private long[] ties = new long[256];
    private int[] items = new int[256];
    private int size;
    private boolean isQueue = true;
    /** The first entry's slot. It is always 0 in a heap, and moves on as entries leave a sorted queue. */
    private int head;

    private @Nullable IntBinaryOperator itemOrder;

    /** Replaces the ints' own order, or restores it for null. */
    void breakTiesBy(@Nullable IntBinaryOperator order) {
        itemOrder = order;
    }

    void clear() {
        size = MOST_INSERTION_SHIFT;
        head = MOST_INSERTION_SHIFT;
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
        if (size == items.length) {
            makeRoom();
        }
        if (isQueue && !addInOrder(item, priority, tie)) {
            // A sorted array is already a heap.
            moveToFront();
            isQueue = false;
        }
        if (!isQueue) {
            siftUp(size++, item, priority, tie);
        }
    }

    /** False, with nothing changed, if the entry belongs at neither end nor near the back. */
    private boolean addInOrder(int item, long priority, long tie) {
        if (head > 0 && !isEmpty() && precedes(item, priority, tie, head)) {
            put(--head, item, priority, tie);
            return true;
        }
        if (size - head > MOST_INSERTION_SHIFT && precedes(item, priority, tie, size - MOST_INSERTION_SHIFT)) {
            return false;
        }
        int hole = size++;
        for (; hole > head && precedes(item, priority, tie, hole - 1); hole--) {
            put(hole, items[hole - 1], priorities[hole - 1], ties[hole - 1]);
        }
        put(hole, item, priority, tie);
        return true;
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

    /**
     * Moves the gap at the root down to a leaf, and sifts the last entry up from there. That takes half as many
     * comparisons as sifting the last entry down from the root.
     */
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
        if (tie != ties[slot]) {
            return tie < ties[slot];
        }
        return itemOrder == null ? item < items[slot] : itemOrder.applyAsInt(item, items[slot]) < 0;
    }

    private void put(int slot, int item, long priority, long tie) {
        items[slot] = item;
        priorities[slot] = priority;
        ties[slot] = tie;
    }
}
