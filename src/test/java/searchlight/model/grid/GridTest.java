package searchlight.model.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.run.Budget;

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

    @Test
    void resizingKeepsTheTopLeftAndAddsOpenGround() {
        assertThat(grid("#2/3#/45").resized(2, 3)).isEqualTo(grid("#2./3#."));
        assertThat(grid("#2/3#").resized(3, 1)).isEqualTo(grid("#/3/."));
    }

    @Test
    void eachRefusedMoveHasItsReason() {
        Problem problem = Maps.scene("#../~S#", "moves=8").problem();
        assertThat(problem.refusals(problem.start()))
                .extracting(refused -> problem.actionName(refused.action()) + " " + refused.reason())
                .contains("left would enter water", "right would hit a wall", "down would leave the map")
                .filteredOn(sentence -> sentence.endsWith("would cut a corner"))
                .hasSize(1);
    }

    /** A weaker estimate would still find the cheapest path, so no search shows this. */
    @ParameterizedTest
    @CsvSource({"manhattan, 18", "chebyshev, 12", "octile, 14.485", "euclidean, 13.416"})
    void anEstimateIsToTheNearestGoalOverTheCheapestGround(String heuristic, double expected) {
        GridPuzzle map =
                (GridPuzzle) Maps.scene("3339/9999/9999", "moves=8", "cost=2").puzzle();
        GridPuzzle puzzle = map.withGrid(map.grid(), List.of(0), List.of(11, 6));
        assertThat(Cost.toDouble(puzzle.heuristic(heuristic, Budget.untimed()).estimate(0)))
                .isCloseTo(expected, within(0.001));
    }

    private static Grid grid(String drawing) {
        return ((GridPuzzle) Maps.scene(drawing).puzzle()).grid();
    }
}
