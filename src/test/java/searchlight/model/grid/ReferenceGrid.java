package searchlight.model.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.problem.Cost;

/** The grid's rules written out again in the plainest way, with doubles, and solved by Bellman-Ford. */
record ReferenceGrid(GridPuzzle puzzle) {
    static final double NO_WAY = Double.POSITIVE_INFINITY;

    double moveCost(int from, int to) {
        Grid grid = puzzle.grid();
        GridRules rules = puzzle.rules();
        int down = grid.row(to) - grid.row(from);
        int right = grid.column(to) - grid.column(from);
        if (from == to || Math.abs(down) > 1 || Math.abs(right) > 1 || !grid.isOpen(from) || blocked(from, to)) {
            return NO_WAY;
        }
        double vertical = Cost.toDouble(rules.costs().get(down < 0 ? 0 : 2));
        double horizontal = Cost.toDouble(rules.costs().get(right < 0 ? 1 : 3));
        if (down == 0 || right == 0) {
            return (down == 0 ? horizontal : vertical) * grid.terrain(to);
        }
        int walls = (int) IntStream.of(from + right, to - right)
                .filter(beside -> blocked(from, beside) || blocked(beside, to))
                .count();
        int allowed = List.of(Corners.NEVER, Corners.PAST_ONE, Corners.ALWAYS).indexOf(rules.corners());
        return rules.diagonals() && walls <= allowed
                ? Math.sqrt(2) * (vertical + horizontal) / 2 * grid.terrain(to)
                : NO_WAY;
    }

    private boolean blocked(int from, int cell) {
        Grid grid = puzzle.grid();
        return !grid.isOpen(cell) || (grid.content(cell) == Grid.WATER && grid.content(from) != Grid.WATER);
    }

    /** The cheapest cost from each cell to a goal, or with {@code countMoves} the fewest moves. */
    double[] values(boolean countMoves) {
        double[] values = new double[puzzle.placeCount()];
        Arrays.fill(values, NO_WAY);
        puzzle.goals().forEach(goal -> values[goal] = 0);
        for (int round = 0; round < values.length; round++) {
            for (int from = 0; from < values.length; from++) {
                for (int to = 0; to < values.length; to++) {
                    double cost = moveCost(from, to);
                    values[from] = Math.min(values[from], (countMoves && cost < NO_WAY ? 1 : cost) + values[to]);
                }
            }
        }
        return values;
    }
}
