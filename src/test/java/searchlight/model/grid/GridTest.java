package searchlight.model.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7, 641, 2001, 4093, 4095, 4096})
    void rowsAndColumnsAreExactUpToTheLargestMap(int columns) {
        Grid grid = Grid.filled(Grid.LONGEST_SIDE, columns, Grid.OPEN);
        assertThat(IntStream.range(0, grid.cellCount())
                        .filter(cell -> grid.row(cell) != cell / columns || grid.column(cell) != cell % columns)
                        .count())
                .isZero();
    }
}
