package searchlight.model.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlight.model.problem.RouteProblem;
import searchlight.model.run.Budget;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

class GridGeneratorTest {
    @Property(seed = "8", tries = 300)
    void theCornersAreJoinedAndTheSeedDecidesTheMap(
            @ForAll GridGenerator generator,
            @ForAll @IntRange(min = 1, max = 25) int rows,
            @ForAll @IntRange(min = 1, max = 25) int columns,
            @ForAll long seed) {
        Grid grid = generator.generate(rows, columns, seed);
        GridPuzzle puzzle = new GridPuzzle(grid, GridRules.DEFAULT, List.of(0), List.of(grid.cellCount() - 1));
        assertThat(Maps.solve(Scene.of(puzzle)).status()).isEqualTo(Status.FOUND);
        assertThat(generator.generate(rows, columns, seed)).isEqualTo(grid);
    }

    @Property(seed = "9", tries = 100)
    void aPerfectMazeIsATree(
            @ForAll @IntRange(min = 1, max = 25) int rows,
            @ForAll @IntRange(min = 1, max = 25) int columns,
            @ForAll long seed) {
        Grid grid = GridGenerator.PERFECT_MAZE.generate(rows, columns, seed);
        RouteProblem problem = new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of(0)).problem();
        assertThat(grid.openCells().allMatch(ValueTable.of(problem, Budget.ofSeconds(60))::reachesGoal))
                .isTrue();
        assertThat(passages(grid)).isEqualTo(grid.openCells().count() - 1);
    }

    @Test
    void aMazeWithLoopsIsNoTreeAndSeedsDiffer() {
        Grid grid = GridGenerator.LOOPED_MAZE.generate(21, 21, 1);
        assertThat(passages(grid)).isGreaterThan(grid.openCells().count());
        assertThat(GridGenerator.LOOPED_MAZE.generate(21, 21, 2)).isNotEqualTo(grid);
    }

    private static long passages(Grid grid) {
        RouteProblem problem = new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of()).problem();
        return grid.openCells()
                        .mapToLong(cell -> problem.successors(cell).size())
                        .sum()
                / 2;
    }
}
