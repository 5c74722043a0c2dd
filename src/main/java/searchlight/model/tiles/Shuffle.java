package searchlight.model.tiles;

import java.util.List;
import java.util.Random;
import searchlight.model.grid.Direction;
import searchlight.model.option.Numbers;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Budget;

/** Makes a random board whose shortest solution has just the number of moves asked for. */
public final class Shuffle {
    /** On boards too large for a table each try is checked by a search, which is quick up to here. */
    private static final int MOST_SEARCHED_MOVES = 45;

    private Shuffle() {}

    /** Throws an {@link InputException} unless the text is a number of moves that can be asked for. */
    public static int moves(Board goal, String text) {
        int most = ExactDistances.fits(goal) ? ExactDistances.to(goal).farthest() : MOST_SEARCHED_MOVES;
        return Numbers.whole("For this " + goal.shape() + " goal, the number of moves", text, 0, most);
    }

    /** Throws a {@link LimitException} if the budget runs out. */
    public static Board from(Board goal, int moves, Random random, Budget budget) {
        if (ExactDistances.fits(goal)) {
            List<Board> boards = ExactDistances.to(goal).boardsAt(moves);
            return boards.get(random.nextInt(boards.size()));
        }
        // A random walk may double back, so keep walking by as many moves as are still lacking. That cannot overshoot.
        Board board = goal;
        for (int distance = 0; distance < moves; distance = distance(board, goal, budget)) {
            board = walked(board, moves - distance, random);
        }
        return board;
    }

    private static int distance(Board board, Board goal, Budget budget) {
        return TilePuzzle.of(board)
                .withGoal(goal)
                .cheapestPlan(budget, budget.nodeLimit())
                .orElseThrow(
                        () -> new LimitException("The shuffle was stopped before it was done. Ask for fewer moves."))
                .length();
    }

    private static Board walked(Board from, int moves, Random random) {
        Board before = from;
        Board board = from;
        for (int made = 0; made < moves; ) {
            Board next = board.moved(Direction.STRAIGHT.get(random.nextInt(Direction.STRAIGHT.size())));
            if (!next.equals(board) && !next.equals(before)) {
                before = board;
                board = next;
                made++;
            }
        }
        return board;
    }
}
