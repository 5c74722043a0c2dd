package searchlight.model.grid;

import java.util.Collections;
import java.util.function.IntToLongFunction;
import searchlight.model.option.Named;
import searchlight.model.search.Cost;
import searchlight.model.search.Heuristic;

/** The distance formulas for grids. Each is scaled by the cheapest step on the map, and aims at the nearest goal. */
public enum GridDistance implements Named {
    MANHATTAN("manhattan", "Manhattan"),
    EUCLIDEAN("euclidean", "Euclidean"),
    OCTILE("octile", "Octile"),
    CHEBYSHEV("chebyshev", "Chebyshev");

    private final String id;
    private final String label;

    GridDistance(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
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
        int[] goalRows = puzzle.goals().stream().mapToInt(grid::row).toArray();
        int[] goalColumns = puzzle.goals().stream().mapToInt(grid::column).toArray();
        IntToLongFunction toNearestGoal = cell -> {
            int row = grid.row(cell);
            int column = grid.column(cell);
            long least = Cost.INFINITE;
            for (int goal = 0; goal < goalRows.length; goal++) {
                int dx = Math.abs(column - goalColumns[goal]);
                int dy = Math.abs(row - goalRows[goal]);
                least = Math.min(least, distance(dx, dy, straight, diagonal));
            }
            return least;
        };
        boolean overestimates = this == MANHATTAN && puzzle.rules().diagonals();
        return new Heuristic(
                id, toNearestGoal, overestimates ? Heuristic.Guarantee.NONE : Heuristic.Guarantee.CONSISTENT);
    }

    private long distance(int dx, int dy, long straight, long diagonal) {
        return switch (this) {
            case MANHATTAN -> straight * (dx + dy);
            case EUCLIDEAN -> (long) ((double) straight * Math.sqrt((double) dx * dx + (double) dy * dy));
            case OCTILE -> straight * Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
            case CHEBYSHEV -> straight * Math.max(dx, dy);
        };
    }
}
