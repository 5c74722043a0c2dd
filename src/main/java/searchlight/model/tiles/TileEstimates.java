package searchlight.model.tiles;

import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import searchlight.model.formula.Formula;
import searchlight.model.search.Cost;
import searchlight.model.search.Heuristic;

/** Works out the heuristics for one goal. Each is a sum over the tiles, so the shares that are drawn are the ones searched by. */
public final class TileEstimates {
    /** The variables of a typed heuristic. Linear conflict is {@code manhattan + 2 * conflicts}, and h is Manhattan. */
    static final List<String> FORMULA_NAMES = List.of("misplaced", "manhattan", "conflicts", "h");

    private static final int DETOUR = 2;

    private final Board goal;
    private final int[] goalRow; // by tile
    private final int[] goalColumn; // by tile

    public TileEstimates(Board goal) {
        this.goal = goal;
        goalRow = IntStream.range(0, goal.squares())
                .map(goal::squareOf)
                .map(goal::row)
                .toArray();
        goalColumn = IntStream.range(0, goal.squares())
                .map(goal::squareOf)
                .map(goal::column)
                .toArray();
    }

    /** By tile, what it adds to the estimate. For the exact heuristic that is how often it moves in one shortest solution. */
    public int[] shares(TileHeuristic heuristic, Board board) {
        if (heuristic == TileHeuristic.EXACT) {
            return ExactDistances.to(goal).movesByTile(board);
        }
        int[] shares = new int[board.squares()];
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                int tile = board.tile(row * board.columns() + column);
                int distance = Math.abs(row - goalRow[tile]) + Math.abs(column - goalColumn[tile]);
                shares[tile] = heuristic == TileHeuristic.MISPLACED ? Math.min(1, distance) : distance;
            }
        }
        shares[Board.BLANK] = 0;
        if (heuristic == TileHeuristic.LINEAR_CONFLICT) {
            for (int row = 0; row < board.rows(); row++) {
                addDetours(board, true, row, shares);
            }
            for (int column = 0; column < board.columns(); column++) {
                addDetours(board, false, column, shares);
            }
        }
        return shares;
    }

    /**
     * Of the tiles in a line that belong in it, the most that are in order can stay, and each other must step out and back.
     * Counting every reversed pair instead would overestimate.
     */
    private void addDetours(Board board, boolean isRow, int line, int[] shares) {
        int[] goalLine = isRow ? goalRow : goalColumn;
        int[] goalPosition = isRow ? goalColumn : goalRow;
        int[] inOrder =
                new int[Board.LONGEST_SIDE]; // by goal position: the largest ordered set of tiles that ends there
        int belonging = 0; // sets have a bit for each tile
        int staying = 0;
        for (int along = 0; along < (isRow ? board.columns() : board.rows()); along++) {
            int tile = board.tile(isRow ? line * board.columns() + along : along * board.columns() + line);
            if (tile != Board.BLANK && goalLine[tile] == line) {
                int before = 0;
                for (int position = 0; position < goalPosition[tile]; position++) {
                    before = larger(before, inOrder[position]);
                }
                inOrder[goalPosition[tile]] = before | 1 << tile;
                belonging |= 1 << tile;
                staying = larger(staying, before | 1 << tile);
            }
        }
        for (int leaving = belonging & ~staying; leaving != 0; leaving &= leaving - 1) {
            shares[Integer.numberOfTrailingZeros(leaving)] += DETOUR;
        }
    }

    private static int larger(int set, int other) {
        return Integer.bitCount(other) > Integer.bitCount(set) ? other : set;
    }

    private int sum(TileHeuristic heuristic, Board board) {
        int sum = 0;
        for (int share : shares(heuristic, board)) {
            sum += share;
        }
        return sum;
    }

    /** Any heuristic that {@link TilePuzzle#checkHeuristic} accepts, over a problem's states. */
    Heuristic heuristic(String setting, TileProblem problem) {
        TileHeuristic named = TileHeuristic.named(setting).orElse(null);
        if (named == null) {
            return setting.equals(Heuristic.ZERO_CHOICE.id()) ? Heuristic.ZERO : formula(setting, problem);
        }
        IntToLongFunction estimate =
                named == TileHeuristic.EXACT ? exact(problem) : state -> Cost.of(sum(named, problem.board(state)));
        return new Heuristic(named.id(), estimate, Heuristic.Guarantee.CONSISTENT);
    }

    private IntToLongFunction exact(TileProblem problem) {
        ExactDistances distances = ExactDistances.to(goal);
        return state -> {
            int moves = distances.from(problem.board(state));
            return moves == ExactDistances.UNREACHABLE ? Cost.INFINITE : Cost.of(moves);
        };
    }

    private Heuristic formula(String text, TileProblem problem) {
        Formula formula = new Formula(text, FORMULA_NAMES);
        boolean misplaced = formula.uses("misplaced");
        boolean conflicts = formula.uses("conflicts");
        IntToLongFunction estimate = state -> {
            Board board = problem.board(state);
            double manhattan = sum(TileHeuristic.MANHATTAN, board);
            double[] values = {
                misplaced ? sum(TileHeuristic.MISPLACED, board) : 0,
                manhattan,
                conflicts ? (sum(TileHeuristic.LINEAR_CONFLICT, board) - manhattan) / DETOUR : 0,
                manhattan
            };
            synchronized (formula) {
                return formula.cost(values, state, problem::stateName);
            }
        };
        return new Heuristic(text, estimate, Heuristic.Guarantee.NONE);
    }
}
