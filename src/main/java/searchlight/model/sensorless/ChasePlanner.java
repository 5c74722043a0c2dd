package searchlight.model.sensorless;

import static searchlight.model.sensorless.TokenMaze.MOVES;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import searchlight.model.run.Budget;

/**
 * A quick plan that needs no table. One token walks to where its nearest neighbour stands, again and again. The
 * neighbour either bumps a wall, which closes the gap, or shifts by the same amount each time, which the edge of the map
 * must end. So any tokens in one room merge, and the last one walks to a goal. Where there is water, a try may fail.
 */
final class ChasePlanner {
    private final SensorlessPuzzle puzzle;
    private final TokenMaze maze;
    private final Budget budget;
    private final BitSet goals = new BitSet();
    private final byte[] enteredBy; // by cell: the action that the current walk's search came by, plus one
    private final int[] actions = {0, 1, 2, 3};
    private final Random random = new Random(0);

    ChasePlanner(SensorlessPuzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        maze = TokenMaze.of(puzzle.grid());
        puzzle.goals().forEach(goals::set);
        enteredBy = new byte[puzzle.placeCount()];
    }

    /** Another plan of fewer moves than the limit, if this try finds one. Each try picks its chasers afresh. */
    Optional<int[]> attempt(int limit) {
        IntArrayList moves = new IntArrayList();
        int[] cells = puzzle.startCells();
        int chaser = cells[random.nextInt(cells.length)];
        while (!puzzle.isSolvedAt(cells)) {
            int[] before = cells;
            int from = chaser;
            int[] walk = walk(
                    from,
                    cells.length == 1 ? goals::get : cell -> cell != from && Arrays.binarySearch(before, cell) >= 0);
            if (walk.length == 0 || moves.size() + walk.length >= limit) {
                return Optional.empty();
            }
            for (int action : walk) {
                if (budget.isSpent(moves.size())) {
                    return Optional.empty();
                }
                cells = maze.slide(cells, action);
                chaser = maze.slide(chaser, action);
                moves.add(action);
            }
            if (cells.length < before.length) {
                chaser = cells[random.nextInt(cells.length)];
            }
        }
        return Optional.of(moves.toArray());
    }

    /** A shortest walk to the nearest wanted cell, or no moves if there is none. */
    private int[] walk(int from, IntPredicate wanted) {
        int swapped = random.nextInt(MOVES);
        int first = actions[swapped];
        actions[swapped] = actions[0];
        actions[0] = first;
        IntArrayList queue = IntArrayList.from(from);
        int head = 0;
        for (; head < queue.size() && !wanted.test(queue.get(head)); head++) {
            for (int action : actions) {
                int next = maze.slide(queue.get(head), action);
                if (next != from && enteredBy[next] == 0) {
                    enteredBy[next] = (byte) (action + 1);
                    queue.add(next);
                }
            }
        }
        IntArrayDeque walk = new IntArrayDeque();
        int cell = head < queue.size() ? queue.get(head) : from;
        while (cell != from) {
            walk.addFirst(enteredBy[cell] - 1);
            cell = maze.cameFrom(cell, walk.getFirst());
        }
        for (int index = 0; index < queue.size(); index++) {
            enteredBy[queue.get(index)] = 0;
        }
        return walk.toArray();
    }
}
