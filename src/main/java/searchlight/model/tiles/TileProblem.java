package searchlight.model.tiles;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.StateDiagram;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;

/**
 * The search for a way from one board to another. A move is the blank's, and costs 1. States are numbered as they are met,
 * so memory grows with the search and not with the ten trillion boards of the 4×4.
 */
public final class TileProblem implements RouteProblem {
    private static final int START = 0;

    private final Board goal;
    private final List<Direction> order;
    private final BoardNumbers numbers;
    private final int goalState;

    TileProblem(TilePuzzle puzzle, Budget budget) {
        goal = puzzle.goal();
        order = puzzle.order().straight();
        numbers = new BoardNumbers(budget);
        numbers.number(puzzle.start().packed());
        goalState = numbers.number(goal.packed());
    }

    public Board board(int state) {
        return goal.withTiles(numbers.board(state));
    }

    int state(Board board) {
        return numbers.number(board.packed());
    }

    @Override
    public int start() {
        return START;
    }

    @Override
    public boolean isGoal(int state) {
        return state == goalState;
    }

    @Override
    public int[] goals() {
        return new int[] {goalState};
    }

    @Override
    public void successors(int state, Successors out) {
        neighbours(state, false, out);
    }

    @Override
    public void predecessors(int state, Successors out) {
        neighbours(state, true, out);
    }

    private void neighbours(int state, boolean backwards, Successors out) {
        out.clear();
        Board board = board(state);
        int blank = board.blank();
        for (Direction move : order) {
            int to = board.beside(blank, backwards ? move.opposite() : move);
            if (to != Board.NO_SQUARE) {
                out.add(numbers.number(board.swapped(blank, to).packed()), move.ordinal(), Cost.ONE);
            }
        }
    }

    @Override
    public int stateCount() {
        return numbers.size();
    }

    @Override
    public boolean hasEqualCosts() {
        return true;
    }

    @Override
    public int[] places(int state) {
        return new int[0];
    }

    @Override
    public String stateName(int state) {
        return name(board(state));
    }

    /** In brackets where it has spaces, so that it reads as one name in a list. */
    static String name(Board board) {
        String text = board.toString();
        return text.contains(" ") ? "[" + text + "]" : text;
    }

    @Override
    public Optional<StateDiagram> diagram(int state) {
        Board board = board(state);
        return Optional.of(new StateDiagram(
                board.rows(),
                board.columns(),
                IntStream.range(0, board.squares())
                        .map(board::tile)
                        .mapToObj(tile -> tile == Board.BLANK ? "" : Integer.toString(tile))
                        .toList()));
    }

    /** By their tiles in reading order, so that 2 comes before 10. */
    @Override
    public int compareNames(int state, int other) {
        Board one = board(state);
        Board another = board(other);
        int square = Long.numberOfTrailingZeros(one.packed() ^ another.packed()) / Board.BITS;
        return state == other ? 0 : Integer.compare(one.tile(square), another.tile(square));
    }

    @Override
    public String actionName(int action) {
        return Direction.ofAction(action).word();
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        Board board = board(state);
        return order.stream()
                .filter(move -> board.beside(board.blank(), move) == Board.NO_SQUARE)
                .map(move -> new RefusedMove(move.ordinal(), "would leave the board"))
                .toList();
    }
}
