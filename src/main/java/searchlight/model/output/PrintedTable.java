package searchlight.model.output;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;

/** A printed table's entries, row by row. */
public record PrintedTable<T>(int columns, List<T> cells) {
    public int rows() {
        return cells.size() / columns;
    }

    public T at(int cell) {
        return cells.get(cell);
    }

    public boolean fits(Grid grid) {
        return columns == grid.columns() && rows() == grid.rows();
    }

    public <R> PrintedTable<R> map(Function<T, R> change) {
        return new PrintedTable<>(columns, cells.stream().map(change).toList());
    }

    /** A line for each row, with the entries in columns. */
    public List<String> lines() {
        int width = cells.stream()
                .mapToInt(entry -> String.valueOf(entry).length())
                .max()
                .orElse(0);
        return IntStream.range(0, rows())
                .mapToObj(row -> cells.subList(row * columns, (row + 1) * columns).stream()
                        .map(String::valueOf)
                        .map(entry -> " ".repeat(width - entry.length()) + entry)
                        .collect(joining(" ")))
                .toList();
    }

    public PrintedTable<T> transposed() {
        int rows = rows();
        return new PrintedTable<>(
                rows,
                IntStream.range(0, cells.size())
                        .mapToObj(index -> at(index % rows * columns + index / rows))
                        .toList());
    }
}
