package searchlight.model.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.search.ValueTable;

/** A grid of four rows and five columns, with a few walls and a few cells that cost more to enter. */
final class RandomGrid {
    private static final int ROWS = 4;
    private static final int COLUMNS = 5;
    private static final int FEWEST_WALLS = 4;
    private static final int COSTLY_CELLS = 4;
    private static final int NEAREST_GOAL = 4;

    private RandomGrid() {}

    /** With the model's rules. Every open cell can be reached from the start. */
    static GridPuzzle like(GridPuzzle model, Random random) {
        while (true) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, ROWS * COLUMNS).boxed().toList());
            Collections.shuffle(order, random);
            Iterator<Integer> unused = order.iterator();
            int start = unused.next();
            int goal = unused.next();
            byte[] cells = new byte[order.size()];
            Arrays.fill(cells, Grid.OPEN);
            for (int walls = FEWEST_WALLS + random.nextInt(2); walls > 0; walls--) {
                cells[unused.next()] = Grid.WALL;
            }
            for (int costly = 0; costly < COSTLY_CELLS; costly++) {
                cells[unused.next()] = (byte) (2 + random.nextInt(4));
            }
            int apart = Math.abs(start / COLUMNS - goal / COLUMNS) + Math.abs(start % COLUMNS - goal % COLUMNS);
            GridPuzzle puzzle = model.withGrid(new Grid(ROWS, COLUMNS, cells), List.of(start), List.of(goal));
            if (apart >= NEAREST_GOAL && isConnected(puzzle)) {
                return puzzle;
            }
        }
    }

    private static boolean isConnected(GridPuzzle puzzle) {
        return puzzle.grid().openCells().allMatch(ValueTable.of(puzzle.problem(), ExercisePart.budget())::reachesGoal);
    }
}
