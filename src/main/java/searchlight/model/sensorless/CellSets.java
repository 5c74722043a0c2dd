package searchlight.model.sensorless;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;

/** Numbers sorted sets of cells in the order in which they are met, with no object for any of them. */
final class CellSets {
    private static final int FIRST_CAPACITY = 64;
    private static final int MOST_CELLS_FOR_PAIRS = 4096;

    private int[] cells = new int[FIRST_CAPACITY]; // every set, end to end
    private int[] ends = new int[FIRST_CAPACITY]; // set n runs from ends[n] to ends[n + 1]
    private long[] slots = new long[FIRST_CAPACITY]; // open addressing: a set's hash, then its number plus one
    /**
     * On a small map a set of two cells is looked up here, with no hashing. The indexes are the gap between the cells
     * and then the lower cell. An entry is the set's number plus one, so that 0 means "not met yet".
     */
    private final int[][] pairs;

    private int count;
    private int hashed;

    CellSets(int cellCount) {
        pairs = new int[cellCount <= MOST_CELLS_FOR_PAIRS ? cellCount : 0][];
    }

    int count() {
        return count;
    }

    int size(int set) {
        return ends[set + 1] - ends[set];
    }

    int[] cells(int set) {
        return Arrays.copyOfRange(cells, ends[set], ends[set + 1]);
    }

    int cell(int set, int index) {
        return cells[ends[set] + index];
    }

    /** The number of the set that the action leads to. {@code scratch} must have room for it. */
    int slide(int set, int action, TokenMaze maze, int[] scratch) {
        if (size(set) == 2) {
            // Two tokens are the common case, and one comparison sorts them.
            int one = maze.slide(cell(set, 0), action);
            int other = maze.slide(cell(set, 1), action);
            scratch[0] = Math.min(one, other);
            scratch[1] = Math.max(one, other);
            return number(scratch, one == other ? 1 : 2);
        }
        return number(scratch, maze.slide(cells, ends[set], ends[set + 1], action, scratch));
    }

    /** The number of the set in the first {@code size} entries, which is new if it was not met before. */
    int number(int[] members, int size) {
        return size == 2 && pairs.length > 0 ? numberPair(members) : numberByHash(members, size);
    }

    private int numberPair(int[] members) {
        int gap = members[1] - members[0];
        if (pairs[gap] == null) {
            pairs[gap] = new int[pairs.length - gap];
        }
        if (pairs[gap][members[0]] == 0) {
            append(members, 2);
            pairs[gap][members[0]] = count;
        }
        return pairs[gap][members[0]] - 1;
    }

    private int numberByHash(int[] members, int size) {
        int hash = size;
        for (int index = 0; index < size; index++) {
            hash = BitMixer.mixPhi(hash + members[index]);
        }
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int set = (int) slots[slot] - 1;
            if ((int) (slots[slot] >> 32) == hash && Arrays.equals(cells, ends[set], ends[set + 1], members, 0, size)) {
                return set;
            }
        }
        append(members, size);
        slots[slot] = (long) hash << 32 | count;
        if (++hashed > slots.length / 4 * 3) {
            rehash();
        }
        return count - 1;
    }

    private void append(int[] members, int size) {
        int end = ends[count] + size;
        if (end > cells.length) {
            cells = Arrays.copyOf(cells, end + end / 2);
        }
        if (count + 1 == ends.length) {
            ends = Arrays.copyOf(ends, count + count / 2);
        }
        System.arraycopy(members, 0, cells, ends[count], size);
        ends[++count] = end;
    }

    private void rehash() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
