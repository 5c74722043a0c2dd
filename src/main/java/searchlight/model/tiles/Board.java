package searchlight.model.tiles;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;

/**
 * One arrangement of sliding tiles. Its <i>squares</i> are numbered by rows from 0, and tile 0 is the blank.
 *
 * @param packed four bits for each square's tile, the first square lowest, so that a search keeps a board in one long
 */
public record Board(int rows, int columns, long packed) {
    public static final int BLANK = 0;
    public static final int SHORTEST_SIDE = 2;
    public static final int LONGEST_SIDE = 4;
    /** Where a move would take the blank off the board. */
    public static final int NO_SQUARE = -1;

    static final int BITS = 4;

    private static final int MOST_ONE_DIGIT_SQUARES = 10;

    /** {@code tiles} holds each tile once, by square. */
    public static Board of(int rows, int columns, int... tiles) {
        long packed = 0;
        for (int square = 0; square < tiles.length; square++) {
            packed |= (long) tiles[square] << (square * BITS);
        }
        return new Board(rows, columns, packed);
    }

    /** The tiles in order, and the blank last. */
    public static Board ordered(int rows, int columns) {
        int squares = rows * columns;
        return of(
                rows,
                columns,
                IntStream.rangeClosed(1, squares).map(tile -> tile % squares).toArray());
    }

    /** An ordered board of each shape that there is. */
    public static List<Board> shapes() {
        return IntStream.rangeClosed(SHORTEST_SIDE, LONGEST_SIDE)
                .boxed()
                .flatMap(rows ->
                        IntStream.rangeClosed(SHORTEST_SIDE, LONGEST_SIDE).mapToObj(columns -> ordered(rows, columns)))
                .toList();
    }

    public int squares() {
        return rows * columns;
    }

    public int row(int square) {
        return square / columns;
    }

    public int column(int square) {
        return square % columns;
    }

    public int tile(int square) {
        return (int) (packed >>> (square * BITS)) & ((1 << BITS) - 1);
    }

    public int squareOf(int tile) {
        int square = 0;
        while (tile(square) != tile) {
            square++;
        }
        return square;
    }

    public int blank() {
        return squareOf(BLANK);
    }

    /** The square one step away, or {@link #NO_SQUARE}. */
    public int beside(int square, Direction direction) {
        int row = row(square) + direction.rowStep();
        int column = column(square) + direction.columnStep();
        return row < 0 || row >= rows || column < 0 || column >= columns ? NO_SQUARE : row * columns + column;
    }

    public Board swapped(int square, int other) {
        long difference = tile(square) ^ tile(other);
        return withTiles(packed ^ difference << (square * BITS) ^ difference << (other * BITS));
    }

    /** The board after the blank has moved; the same board where the edge is in the way. */
    public Board moved(Direction direction) {
        int blank = blank();
        int to = beside(blank, direction);
        return to == NO_SQUARE ? this : swapped(blank, to);
    }

    /** The board after a tile is pushed towards the blank, with any between them. A tile out of line with it stays put. */
    public Board pushed(int square) {
        int down = row(square) - row(blank());
        int right = column(square) - column(blank());
        if ((down == 0) == (right == 0)) {
            return this;
        }
        Direction vertical = down > 0 ? Direction.DOWN : Direction.UP;
        Direction horizontal = right > 0 ? Direction.RIGHT : Direction.LEFT;
        return moved(down == 0 ? horizontal : vertical).pushed(square);
    }

    Board withTiles(long otherPacked) {
        return new Board(rows, columns, otherPacked);
    }

    public boolean hasShapeOf(Board other) {
        return rows == other.rows && columns == other.columns;
    }

    /** Rows by columns, as in "3×3". */
    public String shape() {
        return rows + "×" + columns;
    }

    /** As {@link BoardText} reads it back: "724506831", "123/450" or "1 2 3 4/5 6 7 8/9 10 11 0". */
    @Override
    public String toString() {
        boolean digits = squares() <= MOST_ONE_DIGIT_SQUARES;
        String betweenRows = digits && rows == columns ? "" : "/";
        StringBuilder text = new StringBuilder().append(tile(0));
        for (int square = 1; square < squares(); square++) {
            text.append(column(square) == 0 ? betweenRows : digits ? "" : " ").append(tile(square));
        }
        return text.toString();
    }
}
