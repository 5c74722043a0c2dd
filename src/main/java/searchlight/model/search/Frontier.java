package searchlight.model.search;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * A priority queue of ints, ordered by priority, then tie key, then the int itself.
 *
 * <p>A search's priorities creep upward, so most entries are not due for a while and need no sorting yet. They wait in
 * a ring of narrow buckets, where adding costs nothing, and only the lowest bucket is kept in a heap. Entries that were
 * superseded while they waited never reach it. Priorities that fall, or that leap past the ring, go to a heap at once,
 * so any priorities come out in exact order.
 */
class Frontier {
    /** Says whether an entry still counts. Once dead, an entry stays dead. */
    interface Liveness {
        boolean isLive(int item, long priority);
    }

    /** A bucket spans about 1/76 of a unit of cost, so the ring spans about 54 units. */
    private static final int BUCKET_BITS = 17;

    private static final int RING_SIZE = 4096;
    private static final int END = 0;

    private final Heap due = new Heap();
    private final Heap beyondRing = new Heap();
    private final int[] ring = new int[RING_SIZE]; // by bucket, wrapping round: its first entry
    private final long[] occupied = new long[RING_SIZE / Long.SIZE]; // a bit for each bucket of the ring
    private int[] next = new int[256]; // by entry, from 1: the next in its bucket, or in the free list
    private int[] items = new int[256]; // by entry
    private long[] priorities = new long[256]; // by entry
    private long[] ties = new long[256]; // by entry
    private int entriesMade;
    private int free = END;
    private int inRing;
    private long dueBucket = -1;

    /** Orders entries whose priorities and tie keys are equal, until the frontier is cleared. */
    void breakTiesBy(IntBinaryOperator itemOrder) {
        due.breakTiesBy(itemOrder);
    }

    void clear() {
        due.breakTiesBy(null);
        due.clear();
        beyondRing.clear();
        if (inRing > 0) {
            Arrays.fill(ring, END);
            Arrays.fill(occupied, 0);
        }
        entriesMade = 0;
        free = END;
        inRing = 0;
        dueBucket = -1;
    }

    void add(int item, long priority, long tie) {
        long bucket = priority >> BUCKET_BITS;
        if (bucket <= dueBucket) {
            due.add(item, priority, tie);
        } else if (bucket - dueBucket >= RING_SIZE) {
            beyondRing.add(item, priority, tie);
        } else {
            int slot = (int) bucket & (RING_SIZE - 1);
            int entry = newEntry();
            items[entry] = item;
            priorities[entry] = priority;
            ties[entry] = tie;
            next[entry] = ring[slot];
            ring[slot] = entry;
            occupied[slot / Long.SIZE] |= 1L << slot;
            inRing++;
        }
    }

    /** Brings the first live entry to the front, if there is one. */
    boolean hasLive(Liveness liveness) {
        while (true) {
            if (!due.isEmpty()) {
                if (liveness.isLive(due.first(), due.firstPriority())) {
                    return true;
                }
                due.removeFirst();
            } else if (inRing > 0 || !beyondRing.isEmpty()) {
                openNextBucket(liveness);
            } else {
                return false;
            }
        }
    }

    /** Good only after {@link #hasLive}. */
    int first() {
        return due.first();
    }

    void removeFirst() {
        due.removeFirst();
    }

    private void openNextBucket(Liveness liveness) {
        long inside = inRing > 0 ? nextOccupiedBucket() : Long.MAX_VALUE;
        dueBucket = beyondRing.isEmpty() ? inside : Math.min(inside, beyondRing.firstPriority() >> BUCKET_BITS);
        while (!beyondRing.isEmpty() && beyondRing.firstPriority() >> BUCKET_BITS == dueBucket) {
            due.add(beyondRing.first(), beyondRing.firstPriority(), beyondRing.firstTie());
            beyondRing.removeFirst();
        }
        int slot = (int) dueBucket & (RING_SIZE - 1);
        int entry = ring[slot];
        while (entry != END) {
            if (liveness.isLive(items[entry], priorities[entry])) {
                due.add(items[entry], priorities[entry], ties[entry]);
            }
            int following = next[entry];
            next[entry] = free;
            free = entry;
            entry = following;
            inRing--;
        }
        ring[slot] = END;
        occupied[slot / Long.SIZE] &= ~(1L << slot);
    }

    private long nextOccupiedBucket() {
        long bucket = dueBucket + 1;
        while (true) {
            int slot = (int) bucket & (RING_SIZE - 1);
            long ahead = occupied[slot / Long.SIZE] >>> slot;
            if (ahead != 0) {
                return bucket + Long.numberOfTrailingZeros(ahead);
            }
            bucket += Long.SIZE - slot % Long.SIZE;
        }
    }

    private int newEntry() {
        if (free != END) {
            int entry = free;
            free = next[entry];
            return entry;
        }
        if (++entriesMade == next.length) {
            next = Arrays.copyOf(next, entriesMade * 2);
            items = Arrays.copyOf(items, entriesMade * 2);
            priorities = Arrays.copyOf(priorities, entriesMade * 2);
            ties = Arrays.copyOf(ties, entriesMade * 2);
        }
        return entriesMade;
    }
}
