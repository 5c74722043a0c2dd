package searchlight.model.tiles;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import searchlight.model.run.Budget;

/**
 * Numbers packed boards in the order that they are met, at 16 to 32 bytes each. The hash table holds only the numbers, so
 * that no board is stored twice. Views go on meeting boards after the search, so any thread may use it.
 */
final class BoardNumbers {
    private static final int FIRST_CAPACITY = 64;

    private final Budget budget;
    private volatile long[] boards = new long[FIRST_CAPACITY]; // by number
    private int[] slots = new int[2 * FIRST_CAPACITY]; // by hash: a number plus one, or 0 for none
    private int size;

    BoardNumbers(Budget budget) {
        this.budget = budget;
    }

    synchronized int size() {
        return size;
    }

    long board(int number) {
        return boards[number];
    }

    synchronized int number(long board) {
        int slot = slotOf(board);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        boards[size] = board;
        slots[slot] = ++size;
        if (size == boards.length) {
            grow();
        }
        return size - 1;
    }

    private int slotOf(long board) {
        long[] known = boards;
        int mask = slots.length - 1;
        int slot = (int) BitMixer.mix64(board) & mask;
        while (slots[slot] != 0 && known[slots[slot] - 1] != board) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        budget.keepBytes((long) size * (Long.BYTES + 2 * Integer.BYTES));
        boards = Arrays.copyOf(boards, 2 * size);
        slots = new int[4 * size];
        for (int number = 0; number < size; number++) {
            slots[slotOf(boards[number])] = number + 1;
        }
    }
}
