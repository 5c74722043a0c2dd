package searchlight.model.sensorless;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.ToIntFunction;
import searchlight.model.formula.PlaceFormula;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridDistance;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.run.Budget;

/** Estimates for a set of tokens. All are consistent: no move lowers one by more than 1. */
enum TokenHeuristic implements Named {
    /** Where the table of pairs does not fit, the better of {@link #EXACT} and the tokens' spread stands in. */
    HARDEST_PAIR(new DefaultChoice(Heuristic.DEFAULT.id(), "hardest pair")),
    ZERO(Heuristic.ZERO_CHOICE),
    /** With no goal, the rows and columns that the tokens span. */
    MANHATTAN(new Choice(GridDistance.MANHATTAN.id(), "Farthest token: Manhattan")),
    /** With no goal there is nothing to be far from, so it is {@link #HARDEST_PAIR}. */
    EXACT(new Choice(Heuristic.EXACT_CHOICE.id(), "Farthest token: exact"));

    private final String id;
    private final String label;
    private final String printedLabel;

    TokenHeuristic(Named name) {
        id = name.id();
        label = name.label();
        printedLabel = name.printedLabel();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String printedLabel() {
        return printedLabel;
    }

    /** Completes "h is ...". */
    String meaning(boolean needOnlyMeet) {
        String hopeless = ", and a state where that cannot be done is left off the frontier";
        return switch (this == EXACT && needOnlyMeet ? HARDEST_PAIR : this) {
            case HARDEST_PAIR ->
                "the hardest pair: the most moves that any two of the tokens would need by themselves" + hopeless;
            case ZERO -> "0 everywhere";
            case MANHATTAN ->
                needOnlyMeet
                        ? "the rows plus the columns between the outermost tokens"
                        : "the most rows plus columns between a token and its nearest goal";
            case EXACT -> "the most moves that any one token would need by itself" + hopeless;
        };
    }

    /** One of these by its id, or a formula, which applies to each token: the largest value counts. */
    static Heuristic of(String text, TokenProblem problem, SensorlessPuzzle puzzle, Budget budget) {
        if (!puzzle.isFormula(text)) {
            return Named.parse("heuristic", List.of(values()), text).on(problem, puzzle, budget);
        }
        IntToLongFunction ofCell = PlaceFormula.costs(text, puzzle, () -> Heuristic.ZERO, budget);
        return new Heuristic(
                text,
                state -> Arrays.stream(problem.places(state))
                        .mapToLong(ofCell)
                        .max()
                        .orElseThrow(),
                Heuristic.Guarantee.NONE);
    }

    Heuristic on(TokenProblem problem, SensorlessPuzzle puzzle, Budget budget) {
        if (this == ZERO) {
            return Heuristic.ZERO;
        }
        ToIntFunction<int[]> moves = moves(puzzle, budget);
        IntToLongFunction cost = state -> {
            int estimate = moves.applyAsInt(problem.places(state));
            return estimate == TokenMaze.UNREACHED ? Cost.INFINITE : Cost.of(estimate);
        };
        return new Heuristic(this == HARDEST_PAIR ? "hardest pair" : id, cost, Heuristic.Guarantee.CONSISTENT);
    }

    /** From a sorted set of cells to its estimate in moves, or {@link TokenMaze#UNREACHED}. */
    ToIntFunction<int[]> moves(SensorlessPuzzle puzzle, Budget budget) {
        Grid grid = puzzle.grid();
        boolean meets = puzzle.goals().isEmpty();
        return switch (this) {
            case HARDEST_PAIR -> hardestPair(puzzle, budget);
            case ZERO -> cells -> 0;
            case MANHATTAN ->
                meets
                        ? spread(puzzle)
                        : farthest(new TokenMaze(Grid.filled(grid.rows(), grid.columns(), Grid.OPEN)), puzzle);
            case EXACT -> meets ? hardestPair(puzzle, budget) : farthest(TokenMaze.of(grid), puzzle);
        };
    }

    private static ToIntFunction<int[]> hardestPair(SensorlessPuzzle puzzle, Budget budget) {
        TokenMaze maze = TokenMaze.of(puzzle.grid());
        PairTable pairs = maze.pairs(puzzle.goals(), budget).orElse(null);
        if (pairs != null) {
            return cells -> {
                int hardest = pairs.hardest(cells);
                return hardest == PairTable.NEVER ? TokenMaze.UNREACHED : hardest;
            };
        }
        ToIntFunction<int[]> spread = spread(puzzle);
        if (puzzle.goals().isEmpty()) {
            return spread;
        }
        ToIntFunction<int[]> farthest = farthest(maze, puzzle);
        return cells -> Math.max(spread.applyAsInt(cells), farthest.applyAsInt(cells));
    }

    private static ToIntFunction<int[]> farthest(TokenMaze maze, SensorlessPuzzle puzzle) {
        int[] distances = maze.distancesTo(puzzle.goals());
        return cells -> {
            int farthest = 0;
            for (int cell : cells) {
                farthest = Math.max(farthest, distances[cell]);
            }
            return farthest;
        };
    }

    /**
     * How far the box around the tokens sticks out of the box around the goals, or with no goal its own span. That
     * never overestimates, because a move brings in at most one side of the box, by one cell.
     */
    private static ToIntFunction<int[]> spread(SensorlessPuzzle puzzle) {
        Grid grid = puzzle.grid();
        if (puzzle.goals().isEmpty()) {
            return cells -> Box.around(cells, grid).span();
        }
        Box goals = Box.around(EndChecks.toArray(puzzle.goals()), grid);
        return cells -> Box.around(cells, grid).overhang(goals);
    }

    private record Box(int top, int left, int bottom, int right) {
        static Box around(int[] cells, Grid grid) {
            int first = Integer.MAX_VALUE;
            int last = 0;
            int left = Integer.MAX_VALUE;
            int right = 0;
            for (int cell : cells) {
                first = Math.min(first, cell);
                last = Math.max(last, cell);
                left = Math.min(left, grid.column(cell));
                right = Math.max(right, grid.column(cell));
            }
            return new Box(grid.row(first), left, grid.row(last), right);
        }

        int span() {
            return bottom - top + right - left;
        }

        int overhang(Box inner) {
            return Math.max(0, inner.top - top)
                    + Math.max(0, inner.left - left)
                    + Math.max(0, bottom - inner.bottom)
                    + Math.max(0, right - inner.right);
        }
    }
}
