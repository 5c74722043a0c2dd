package searchlight.model.tiles;

import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import searchlight.model.formula.Formula;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;

/** Works out the heuristics for one goal. Each is a sum over the tiles, so the shares that are drawn are the ones searched by. */
final class TileEstimates {
    static final String CONFLICTS = "conflicts";

    /** The variables of a typed heuristic. Linear conflict is {@code manhattan + 2 * conflicts}, and h is Manhattan. */
    static final List<String> FORMULA_NAMES = List.of("misplaced", "manhattan", CONFLICTS, "h");

    private static final int DETOUR = 2;
    private static final int IN_COLUMNS = 16;

    private final Board goal;
    private final int[] goalRow; // by tile
    private final int[] goalColumn; // by tile
    private final int[][] distance; // by square and tile: rows plus columns to its goal square; 0 for the blank

    TileEstimates(Board goal) {
        this.goal = goal;
        goalRow = IntStream.range(0, goal.squares())
                .map(goal::squareOf)
                .map(goal::row)
                .toArray();
        goalColumn = IntStream.range(0, goal.squares())
                .map(goal::squareOf)
                .map(goal::column)
                .toArray();
        distance = new int[goal.squares()][goal.squares()];
        for (int square = 0; square < goal.squares(); square++) {
            for (int tile = 1; tile < goal.squares(); tile++) {
                distance[square][tile] =
                        Math.abs(goal.row(square) - goalRow[tile]) + Math.abs(goal.column(square) - goalColumn[tile]);
            }
        }
    }

    /** Each tile's part in the estimate. For the exact heuristic that is how often it moves in one shortest solution. */
    List<TileSum.Share> shares(TileHeuristic heuristic, Board board) {
        int[] moves = heuristic == TileHeuristic.EXACT ? ExactDistances.to(goal).movesByTile(board) : null;
        long leaving = heuristic == TileHeuristic.LINEAR_CONFLICT ? leaving(board) : 0;
        return IntStream.range(0, board.squares())
                .filter(square -> board.tile(square) != Board.BLANK)
                .mapToObj(square -> {
                    int tile = board.tile(square);
                    return new TileSum.Share(
                            tile,
                            moves != null ? moves[tile] : counted(heuristic, square, tile),
                            DETOUR * Long.bitCount(leaving & (1L << tile | 1L << tile << IN_COLUMNS)));
                })
                .toList();
    }

    private int counted(TileHeuristic heuristic, int square, int tile) {
        return heuristic == TileHeuristic.MISPLACED ? Math.min(1, distance[square][tile]) : distance[square][tile];
    }

    /**
     * The tiles that must step out of their goal row or column to let others by. Bit t is set for tile t in a row, and
     * bit t + {@link #IN_COLUMNS} for tile t in a column.
     */
    private long leaving(Board board) {
        long tiles = 0;
        for (int row = 0; row < board.rows(); row++) {
            tiles |= leaving(board, true, row);
        }
        for (int column = 0; column < board.columns(); column++) {
            tiles |= leaving(board, false, column) << IN_COLUMNS;
        }
        return tiles;
    }

    /**
     * Of the tiles in a line that belong in it, the most that are in order can stay, and each other must step out and back.
     * Counting every reversed pair instead would overestimate.
     */
    private long leaving(Board board, boolean isRow, int line) {
        int[] goalLine = isRow ? goalRow : goalColumn;
        int[] goalPosition = isRow ? goalColumn : goalRow;
        // A set of tiles has a bit for each. inOrder[p] is the largest set in goal order whose last tile belongs at p.
        int[] inOrder = new int[Board.LONGEST_SIDE];
        int belonging = 0;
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
        return belonging & ~staying;
    }

    private static int larger(int set, int other) {
        return Integer.bitCount(other) > Integer.bitCount(set) ? other : set;
    }

    private int sum(TileHeuristic heuristic, Board board) {
        int sum = heuristic == TileHeuristic.LINEAR_CONFLICT ? DETOUR * Long.bitCount(leaving(board)) : 0;
        for (int square = 0; square < distance.length; square++) {
            sum += counted(heuristic, square, board.tile(square));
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
        if (!ExactDistances.fits(goal)) {
            throw new InputException("The exact heuristic goes up to 3×3: it needs a table of every board, and the "
                    + goal.shape() + " has " + Words.number(Parity.boardsReaching(goal)) + ". Use linear-conflict.");
        }
        ExactDistances distances = ExactDistances.to(goal);
        return state -> {
            int moves = distances.from(problem.board(state));
            return moves == ExactDistances.UNREACHABLE ? Cost.INFINITE : Cost.of(moves);
        };
    }

    private Heuristic formula(String text, TileProblem problem) {
        Formula formula = new Formula(text, FORMULA_NAMES);
        boolean misplaced = formula.uses("misplaced");
        boolean conflicts = formula.uses(CONFLICTS);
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
