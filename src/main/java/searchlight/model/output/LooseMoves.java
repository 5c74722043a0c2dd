package searchlight.model.output;

import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.trace.Trace;

/** A grid's moves as a program makes them when one of its checks is missing. */
enum LooseMoves {
    /** Past one edge lies the opposite one. */
    WRAPPING,
    THROUGH_WALLS,
    /** All eight, past any corner, at the cost of one step. */
    DIAGONAL;

    record Move(Direction direction, int to, long cost) {}

    Stream<Move> from(GridPuzzle puzzle, int cell) {
        Grid grid = puzzle.grid();
        if (!grid.isOpen(cell) && this != THROUGH_WALLS) {
            return Stream.empty();
        }
        return (this == DIAGONAL ? Direction.ALL : puzzle.rules().moves())
                .stream().flatMap(direction -> {
                    int to = cellAt(
                            grid, grid.row(cell) + direction.rowStep(), grid.column(cell) + direction.columnStep());
                    long cost =
                            puzzle.rules().cost(this == DIAGONAL && direction.isDiagonal() ? Direction.UP : direction);
                    return to == Trace.NONE
                            ? Stream.empty()
                            : Stream.of(new Move(direction, to, cost * Math.max(1, grid.terrain(to))));
                });
    }

    /** The cell that such a program takes a position for, or NONE where even it would not go. */
    int cellAt(Grid grid, int row, int column) {
        if (this != WRAPPING && !grid.contains(row, column)) {
            return Trace.NONE;
        }
        int cell = grid.cell(Math.floorMod(row, grid.rows()), Math.floorMod(column, grid.columns()));
        return this == THROUGH_WALLS || grid.isOpen(cell) ? cell : Trace.NONE;
    }
}
