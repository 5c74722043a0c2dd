package searchlight.controller.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Changes to a whole map that carry its markers along. */
public final class MapEdits {
    private MapEdits() {}

    /** An open grid with the start at the top left and the goal at the bottom right. */
    public static OnGrid blank(int rows, int columns) {
        Grid grid = Grid.filled(rows, columns, Grid.OPEN);
        return new GridPuzzle(grid, GridRules.DEFAULT, List.of(0), List.of(grid.cellCount() - 1));
    }

    /** The puzzle on another grid. A marker that no longer fits goes to the nearest open cell; "anywhere" stays anywhere. */
    public static OnGrid withGrid(OnGrid map, Grid grid) {
        Grid old = map.grid();
        boolean cloud = map.starts().size() > EndEdits.MOST_DRAGGABLE;
        List<Integer> starts;
        if (cloud && map.starts().size() == old.openCells().count()) {
            starts = grid.openCells().boxed().toList();
        } else {
            starts = carried(map.starts(), old, grid, !cloud);
        }
        return map.withGrid(
                grid, starts, carried(map.goals(), old, grid, map.goals().size() <= EndEdits.MOST_DRAGGABLE));
    }

    /** The puzzle on a newly made grid, with its markers at the corners. */
    public static OnGrid regenerated(OnGrid map, Grid grid) {
        int topRight = grid.columns() - 1;
        int bottomLeft = grid.cellCount() - grid.columns();
        List<Integer> starts = map.mostStarts() > 1 ? List.of(0, topRight) : List.of(0);
        int goal = map.mostStarts() > 1 ? bottomLeft + grid.columns() / 2 : grid.cellCount() - 1;
        return map.withGrid(grid, carried(starts, grid, grid, true), carried(List.of(goal), grid, grid, true));
    }

    /** One traveller's map as a maze for tokens, or the other way round. */
    public static OnGrid otherKind(OnGrid map) {
        return map.mostStarts() > 1
                ? new GridPuzzle(
                        map.grid(),
                        GridRules.DEFAULT,
                        map.starts().stream().limit(1).toList(),
                        map.goals())
                : new SensorlessPuzzle(map.grid(), MoveOrder.DEFAULT, map.starts(), map.goals());
    }

    private static List<Integer> carried(List<Integer> markers, Grid old, Grid grid, boolean rescue) {
        List<Integer> kept = new ArrayList<>();
        for (int marker : markers) {
            int row = old.row(marker);
            int column = old.column(marker);
            if (grid.contains(row, column) && grid.isOpen(grid.cell(row, column))) {
                kept.add(grid.cell(row, column));
            } else if (rescue) {
                nearestFree(grid, row, column, kept).ifPresent(kept::add);
            }
        }
        return kept;
    }

    private static OptionalInt nearestFree(Grid grid, int row, int column, List<Integer> taken) {
        IntUnaryOperator distance = cell -> Math.abs(grid.row(cell) - row) + Math.abs(grid.column(cell) - column);
        return grid.openCells()
                .filter(cell -> !taken.contains(cell))
                .reduce((best, cell) -> distance.applyAsInt(cell) < distance.applyAsInt(best) ? cell : best);
    }
}
