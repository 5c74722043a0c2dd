package searchlight.model.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;

class WaterCornersTest {
    @Test
    void aDiagonalInWaterCutsNoCornerOfLand() {
        Grid grid = Grid.filled(3, 3, Grid.WATER).painted(new int[] {3, 4, 6, 7}, Grid.OPEN);
        GridPuzzle puzzle =
                (GridPuzzle) new GridPuzzle(grid, GridRules.DEFAULT, List.of(0), List.of(8)).with("moves", "8");
        assertThat(ValueTable.of(puzzle.problem(), Budget.ofSeconds(60)).value(0))
                .isEqualTo(Cost.of(4));
    }
}
