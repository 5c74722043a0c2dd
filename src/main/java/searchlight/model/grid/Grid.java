package searchlight.model.grid;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.trace.Trace;

/** An immutable map of cells, numbered row by row from the top left. Each holds a wall, water, or its cost of entry. */
public final class Grid {
    public static final String NOTATION = "A cell is written (row,column), from 0 at the top left. ";

    public static final int LONGEST_SIDE = 4096;
    public static final byte WALL = 0;
    public static final byte OPEN = 1;
    public static final byte DEAREST = 99;
    /** Costs 1, but can be entered only from other water, as in Moving AI maps. */
    public static final byte WATER = -1;

    private static final int RECIPROCAL_BITS = 38;

    private final int rows;
    private final int columns;
    private final byte[] cells;
    /** Multiplying by this divides by the number of columns, exactly for every cell, and is several times as fast. */
    private final long reciprocal;

    private final int leastTerrain;
    private final int mostTerrain;

    /** Takes the array over: the caller must not change it afterwards. */
    public Grid(int rows, int columns, byte[] cells) {
        checkSize(rows, columns);
        if (cells.length != rows * columns) {
            throw new IllegalArgumentException("Expected " + rows * columns + " cells, not " + cells.length);
        }
        this.rows = rows;
        this.columns = columns;
        this.cells = cells;
        reciprocal = (1L << RECIPROCAL_BITS) / columns + 1;
        int least = DEAREST;
        int most = OPEN;
        for (byte cell : cells) {
            if (cell != WALL) {
                least = Math.min(least, Math.abs(cell));
                most = Math.max(most, Math.abs(cell));
            }
        }
        leastTerrain = Math.min(least, most);
        mostTerrain = most;
    }

    public static Grid filled(int rows, int columns, byte content) {
        checkSize(rows, columns);
        byte[] cells = new byte[rows * columns];
        Arrays.fill(cells, content);
        return new Grid(rows, columns, cells);
    }

    /** Refuses a size past the limit. Call it before allocating anything of that size. */
    public static void checkSize(long rows, long columns) {
        if (rows < 1 || columns < 1 || rows > LONGEST_SIDE || columns > LONGEST_SIDE) {
            throw new InputException("A map has 1 to " + LONGEST_SIDE + " rows and columns, and this one would be "
                    + rows + "×" + columns + ".");
        }
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int cellCount() {
        return cells.length;
    }

    public int cell(int row, int column) {
        return row * columns + column;
    }

    public int row(int cell) {
        return (int) ((cell * reciprocal) >> RECIPROCAL_BITS);
    }

    public int column(int cell) {
        return cell - row(cell) * columns;
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /** The cell one move away, wall or not, or {@link Trace#NONE} past the edge. */
    public int neighbour(int cell, Direction move) {
        int row = row(cell) + move.rowStep();
        int column = column(cell) + move.columnStep();
        return contains(row, column) ? cell(row, column) : Trace.NONE;
    }

    /** {@link #WALL}, {@link #WATER}, or a cost of entry from 1 to {@link #DEAREST}. */
    public byte content(int cell) {
        return cells[cell];
    }

    public boolean isOpen(int cell) {
        return cells[cell] != WALL;
    }

    /** What entering the cell multiplies a move's cost by. */
    public int terrain(int cell) {
        return Math.abs(cells[cell]);
    }

    public int leastTerrain() {
        return leastTerrain;
    }

    public int mostTerrain() {
        return mostTerrain;
    }

    public boolean hasWater() {
        return IntStream.range(0, cellCount()).anyMatch(cell -> content(cell) == WATER);
    }

    /** The one rule for every traveller and token: walls are never entered, and water only from water. */
    public boolean canEnter(int from, int to) {
        return isOpen(to) && (content(to) != WATER || content(from) == WATER);
    }

    public IntStream openCells() {
        return IntStream.range(0, cells.length).filter(this::isOpen);
    }

    public int[] walls() {
        return IntStream.range(0, cells.length).filter(cell -> !isOpen(cell)).toArray();
    }

    public Grid painted(int[] changed, byte content) {
        byte[] copy = cells.clone();
        for (int cell : changed) {
            copy[cell] = content;
        }
        return new Grid(rows, columns, copy);
    }

    /** Cut or padded with open ground at the bottom and the right. */
    public Grid resized(int newRows, int newColumns) {
        byte[] copy = filled(newRows, newColumns, OPEN).cells;
        for (int row = 0; row < Math.min(rows, newRows); row++) {
            System.arraycopy(cells, row * columns, copy, row * newColumns, Math.min(columns, newColumns));
        }
        return new Grid(newRows, newColumns, copy);
    }

    public String cellName(int cell) {
        return "(" + row(cell) + "," + column(cell) + ")";
    }

    public int parseCell(String text) {
        int[] position = Numbers.tuple(text, 2, "ROW,COL, such as 0,3");
        if (!contains(position[0], position[1])) {
            throw new InputException(
                    "(" + position[0] + "," + position[1] + ") is outside the map, whose rows are 0 to " + (rows - 1)
                            + " and columns 0 to " + (columns - 1) + ".");
        }
        return cell(position[0], position[1]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && columns == grid.columns && Arrays.equals(cells, grid.cells);
    }

    @Override
    public int hashCode() {
        return 31 * columns + Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return rows + "×" + columns;
    }
}
