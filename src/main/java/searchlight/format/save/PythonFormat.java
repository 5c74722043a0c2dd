package searchlight.format.save;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import searchlight.format.sheet.GridText;
import searchlight.format.sheet.StatedMeanings;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;

/** A list of lists with 0 open and 1 wall, or, with terrain, each cell's cost and -1 for a wall. */
final class PythonFormat extends MapFormat {
    PythonFormat() {
        super("py", "Python list");
    }

    @Override
    List<Supplier<String>> texts(OnGrid puzzle) {
        return List.of(() -> text(puzzle));
    }

    private static String text(OnGrid puzzle) {
        Grid grid = puzzle.grid();
        boolean costs = grid.mostTerrain() > 1 || grid.openCells().findAny().isEmpty();
        IntFunction<String> number = costs
                ? content -> content == Grid.WALL ? "-1" : Integer.toString(Math.abs(content))
                : content -> content == Grid.WALL ? "1" : "0";
        String rows = new GridText(grid)
                .rows(grid.columns() > 100 ? "," : ", ", number)
                .collect(joining("],\n        [", "grid = [[", "]]\n"));
        String stepCost = puzzle instanceof GridPuzzle route && route.rules().hasOneStepCost()
                ? "cost = " + Cost.exactText(route.rules().costs().get(0)) + "\n"
                : "";
        return (costs ? "# " + StatedMeanings.COSTS_TITLE + "; -1 is a wall\n" : "# 0 is open, 1 is a wall\n")
                + rows
                + places("start", puzzle.starts(), grid)
                + places("goal", puzzle.goals(), grid)
                + stepCost;
    }

    private static String places(String name, List<Integer> cells, Grid grid) {
        String list = cells.stream()
                .map(cell -> "[" + grid.row(cell) + ", " + grid.column(cell) + "]")
                .collect(joining(", "));
        return switch (cells.size()) {
            case 0 -> "";
            case 1 -> name + " = " + list + "\n";
            default -> name + "s = [" + list + "]\n";
        };
    }
}
