package searchlight.model.grid;

import java.util.Collections;
import java.util.function.IntToLongFunction;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;

/** The distance formulas for grids. Each is scaled by the cheapest step on the map, and aims at the nearest goal. */
public enum GridDistance implements NamedConstant {
    MANHATTAN("Manhattan"),
    EUCLIDEAN("Euclidean"),
    OCTILE("Octile"),
    CHEBYSHEV("Chebyshev");

    private final String label;

    GridDistance(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** Completes "h is ...". */
    String meaning(GridPuzzle puzzle) {
        long cheapestStep = puzzle.cheapestStep();
        return (cheapestStep == Cost.ONE ? formula() : Cost.exactText(cheapestStep) + " × (" + formula() + ")")
                + ", where dx and dy are the columns and the rows between a cell and "
                + (puzzle.goals().size() > 1 ? "the goal for which this is least" : "the goal");
    }

    private String formula() {
        return switch (this) {
            case MANHATTAN -> "dx + dy";
            case EUCLIDEAN -> "√(dx² + dy²)";
            case OCTILE -> "|dx − dy| + √2 × min(dx, dy)";
            case CHEBYSHEV -> "max(dx, dy)";
        };
    }

    /** The strongest that is admissible under the rules. */
    static GridDistance defaultFor(GridRules rules) {
        return rules.diagonals() ? OCTILE : MANHATTAN;
    }

    Heuristic heuristic(GridPuzzle puzzle) {
        Grid grid = puzzle.grid();
        long cheapest = Collections.min(puzzle.rules().costs());
        long straight = cheapest * grid.leastTerrain();
        long diagonal = Cost.diagonal(cheapest) * grid.leastTerrain();
        IntToLongFunction[] toEach = puzzle.goals().stream()
                .map(goal -> toGoal(grid, goal, straight, diagonal))
                .toArray(IntToLongFunction[]::new);
        IntToLongFunction toNearestGoal = toEach.length == 1
                ? toEach[0]
                : cell -> {
                    long least = Cost.INFINITE;
                    for (IntToLongFunction toOne : toEach) {
                        least = Math.min(least, toOne.applyAsLong(cell));
                    }
                    return least;
                };
        boolean overestimates = this == MANHATTAN && puzzle.rules().diagonals();
        return new Heuristic(
                id(), toNearestGoal, overestimates ? Heuristic.Guarantee.NONE : Heuristic.Guarantee.CONSISTENT);
    }

    private IntToLongFunction toGoal(Grid grid, int goal, long straight, long diagonal) {
        int row = grid.row(goal);
        int column = grid.column(goal);
        return cell ->
                distance(Math.abs(grid.column(cell) - column), Math.abs(grid.row(cell) - row), straight, diagonal);
    }

    private long distance(int dx, int dy, long straight, long diagonal) {
        return switch (this) {
            case MANHATTAN -> straight * (dx + dy);
            case EUCLIDEAN -> dx == dy ? diagonal * dx : scaledRoot(dx * dx + dy * dy, straight);
            case OCTILE -> straight * Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
            case CHEBYSHEV -> straight * Math.max(dx, dy);
        };
    }

    private static long scaledRoot(int square, long straight) {
        int diagonals = Cost.diagonalsIn(square);
        return diagonals > 0 ? Cost.diagonal(diagonals * straight) : (long) ((double) straight * Math.sqrt(square));
    }
}
