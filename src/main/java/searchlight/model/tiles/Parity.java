package searchlight.model.tiles;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import searchlight.model.option.Words;

/**
 * Which boards can reach which. A move along a row keeps the order in which the tiles are read, and a move up or down
 * takes one tile past one fewer than there are columns. So one count stays odd or stays even, and all boards that agree
 * on it reach each other.
 */
public final class Parity {
    private Parity() {}

    /** Half of all the arrangements. */
    static long boardsReaching(Board goal) {
        return LongStream.rangeClosed(1, goal.squares()).reduce(1, Math::multiplyExact) / 2;
    }

    static boolean connects(Board board, Board goal) {
        return (count(board) - count(goal)) % 2 == 0;
    }

    /** Why a board that is not connected to the goal is not, in sentences. */
    static String reason(Board board, Board goal) {
        String counts = countsRow(board)
                ? "Pairs of tiles out of order, plus the blank's row, make " + sum(board) + " on this board and "
                        + sum(goal) + " on the goal."
                : "This board has " + Words.count(inversions(board), "pair")
                        + " of tiles out of order, and the goal has " + inversions(goal) + ".";
        return counts
                + " No move changes that count's parity, odd or even, so the goal cannot be reached. Swap any two tiles, and it can.";
    }

    private static String sum(Board board) {
        return inversions(board) + " + " + board.row(board.blank()) + " = " + count(board);
    }

    /** With an even number of columns, a move up or down changes the pairs' parity, and the blank's row makes up for it. */
    public static boolean countsRow(Board board) {
        return board.columns() % 2 == 0;
    }

    /** The count whose parity no move changes. */
    public static int count(Board board) {
        return inversions(board) + (countsRow(board) ? board.row(board.blank()) : 0);
    }

    private static int inversions(Board board) {
        return IntStream.range(0, board.squares())
                .map(square -> smallerAfter(board, square))
                .sum();
    }

    /** How many of the tiles that are read after this square's are smaller. */
    public static int smallerAfter(Board board, int square) {
        int smaller = 0;
        for (int later = square + 1; later < board.squares(); later++) {
            int tile = board.tile(later);
            smaller += tile != Board.BLANK && tile < board.tile(square) ? 1 : 0;
        }
        return smaller;
    }
}
