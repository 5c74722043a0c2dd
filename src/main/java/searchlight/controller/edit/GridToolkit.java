package searchlight.controller.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.Puzzle;

/** Paints a grid's walls and terrain. */
record GridToolkit(OnGrid map) implements Toolkit {
    @Override
    public List<Tool> tools(List<Tool> endTools) {
        List<Tool> tools = new ArrayList<>(endTools);
        tools.add(Tool.WALL);
        if (map.usesTerrain()) {
            tools.add(Tool.TERRAIN);
        }
        tools.add(Tool.ERASE);
        return tools;
    }

    @Override
    public Optional<Stroke> strokeFrom(int cell, Hand hand) {
        return paintFrom(cell, hand).map(paint -> {
            Brush brush = new Brush(paint, cell);
            return (now, to) -> brush.drawTo((OnGrid) now, to);
        });
    }

    @Override
    public Optional<Puzzle> clicked(int cell, Hand hand) {
        return strokeFrom(cell, hand).map(stroke -> stroke.to(map, cell));
    }

    private Optional<Byte> paintFrom(int firstCell, Hand hand) {
        return switch (hand.tool()) {
            case WALL -> Optional.of(map.isOpen(firstCell) ? Grid.WALL : Grid.OPEN);
            case TERRAIN -> Optional.of(hand.terrain());
            case ERASE -> Optional.of(Grid.OPEN);
            default -> Optional.empty();
        };
    }

    /** One stroke of paint. It joins the cells that the pointer reports, so a fast drag leaves no gaps, not even diagonal ones. */
    private static final class Brush {
        private final byte paint;
        private int last;

        Brush(byte paint, int first) {
            this.paint = paint;
            last = first;
        }

        OnGrid drawTo(OnGrid map, int cell) {
            Grid grid = map.grid();
            Set<Integer> marked = new HashSet<>(map.goals());
            if (map.starts().size() <= EndEdits.MOST_DRAGGABLE) {
                marked.addAll(map.starts());
            }
            int[] cells = line(grid, last, cell)
                    .filter(at -> grid.content(at) != paint && !(paint == Grid.WALL && marked.contains(at)))
                    .toArray();
            OnGrid cleared =
                    paint == Grid.OPEN ? map.erased(line(grid, last, cell).toArray()) : map;
            last = cell;
            return cells.length == 0 ? cleared : MapEdits.withGrid(cleared, grid.painted(cells, paint));
        }

        private static IntStream line(Grid grid, int from, int to) {
            int rows = grid.row(to) - grid.row(from);
            int columns = grid.column(to) - grid.column(from);
            int length = Math.abs(rows) + Math.abs(columns);
            return IntStream.rangeClosed(0, length).map(step -> {
                int down = length == 0 ? 0 : (int) Math.round((double) step * Math.abs(rows) / length);
                return from + grid.cell(down * Integer.signum(rows), (step - down) * Integer.signum(columns));
            });
        }
    }
}
