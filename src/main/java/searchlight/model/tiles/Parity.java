package searchlight.model.tiles;

import searchlight.model.option.Words;

/**
 * Which boards can reach which. A move along a row keeps the order in which the tiles are read, and a move up or down
 * takes one tile past one fewer than there are columns. So one count stays odd or stays even, and all boards that agree
 * on it reach each other.
 */
final class Parity {
    private Parity() {}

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

    private static boolean countsRow(Board board) {
        return board.columns() % 2 == 0;
    }

    private static int count(Board board) {
        return inversions(board) + (countsRow(board) ? board.row(board.blank()) : 0);
    }

    private static int inversions(Board board) {
        int pairs = 0;
        for (int later = 1; later < board.squares(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (board.tile(later) != Board.BLANK && board.tile(earlier) > board.tile(later)) {
                    pairs++;
                }
            }
        }
        return pairs;
    }
}
