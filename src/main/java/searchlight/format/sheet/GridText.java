package searchlight.format.sheet;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.Grid;

/** A grid as rows of text: # wall, . open, ~ water, a number for a cost, and letters for markers. */
public final class GridText {
    private final Grid grid;
    private final Map<Integer, String> marks = new HashMap<>();
    /** Spares a large map a look-up for each cell. */
    private final BitSet marked = new BitSet();

    public GridText(Grid grid) {
        this.grid = grid;
    }

    /** Marks every cell or none. A mark needs plain ground that has no other. */
    public boolean markAll(List<Integer> cells, IntFunction<String> markByIndex) {
        if (cells.stream().anyMatch(cell -> grid.content(cell) != Grid.OPEN || marks.containsKey(cell))) {
            return false;
        }
        for (int index = 0; index < cells.size(); index++) {
            marks.put(cells.get(index), markByIndex.apply(index));
            marked.set(cells.get(index));
        }
        return true;
    }

    public static String symbol(int content) {
        return switch (content) {
            case Grid.WALL -> "#";
            case Grid.OPEN -> ".";
            case Grid.WATER -> "~";
            default -> Integer.toString(content);
        };
    }

    /** A character a cell, or cells split by spaces once a cost has two digits. */
    public Stream<String> rows() {
        if (grid.mostTerrain() < 10) {
            return rows("", GridText::symbol);
        }
        // With one column there is no space to show that "12" is one cell.
        String end = grid.columns() == 1 ? "," : "";
        return rows(" ", 2, GridText::symbol).map(row -> row + end);
    }

    public Stream<String> rows(String separator, IntFunction<String> symbolByContent) {
        return rows(separator, 1, symbolByContent);
    }

    private Stream<String> rows(String separator, int width, IntFunction<String> symbolByContent) {
        List<String> symbols = IntStream.rangeClosed(Grid.WATER, Grid.DEAREST)
                .mapToObj(symbolByContent)
                .toList();
        return IntStream.range(0, grid.rows()).mapToObj(row -> {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < grid.columns(); column++) {
                int cell = grid.cell(row, column);
                String plain = symbols.get(grid.content(cell) - Grid.WATER);
                String symbol = marked.get(cell) ? marks.getOrDefault(cell, plain) : plain;
                text.append(column == 0 ? "" : separator)
                        .append(symbol.length() < width ? " " : "")
                        .append(symbol);
            }
            return text.toString();
        });
    }
}
