package searchlight.model.output;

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

    public PrintedTable<T> transposed() {
        int rows = rows();
        return new PrintedTable<>(
                rows,
                IntStream.range(0, cells.size())
                        .mapToObj(index -> at(index % rows * columns + index / rows))
                        .toList());
    }
}
