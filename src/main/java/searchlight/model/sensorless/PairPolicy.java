package searchlight.model.sensorless;

import java.util.Optional;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;

/**
 * The value table and the policy of two tokens. There is a value for every pair of cells, so a picture fixes one
 * token's cell and shows the values for the other.
 */
public final class PairPolicy {
    private final SensorlessPuzzle puzzle;
    private final PairTable table;

    private PairPolicy(SensorlessPuzzle puzzle, PairTable table) {
        this.puzzle = puzzle;
        this.table = table;
    }

    /** Empty where the map is too large for a table of pairs. */
    public static Optional<PairPolicy> of(SensorlessPuzzle puzzle, Budget budget) {
        return TokenMaze.of(puzzle.grid()).pairs(puzzle.goals(), budget).map(table -> new PairPolicy(puzzle, table));
    }

    /** What tokens on these open cells still need, as a cost. */
    public long value(int cell, int otherCell) {
        int moves = table.between(cell, otherCell);
        return moves == PairTable.NEVER ? Cost.INFINITE : Cost.of(moves);
    }

    /** The greatest finite value. */
    public long largest() {
        return Cost.of(table.largest());
    }

    /** The first in move order that lowers the value, if one does. */
    public Optional<Direction> bestMove(int cell, int otherCell) {
        Grid grid = puzzle.grid();
        long now = value(cell, otherCell);
        return puzzle.order().straight().stream()
                .filter(move -> value(TokenMaze.slide(grid, cell, move), TokenMaze.slide(grid, otherCell, move)) < now)
                .findFirst();
    }
}
