package searchlight.format.table;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.Symbol;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.option.InputException;

/** A maze that says of each cell which of its four sides are walls. As with {@link ThinWalls}, n×m cells become 2n+1 by 2m+1. */
final class CellSides {
    static final String REMARK = "each cell's sides as cells";

    private static final int SIDES = 4;
    private static final int NORTH = 0;
    private static final int EAST = 1;
    private static final int SOUTH = 2;
    private static final int WEST = 3;

    /** In a narrower table, or one with fewer different codes, the cells of a plain map could agree by chance. */
    private static final int NARROWEST = 4;

    private static final int FEWEST_CODES = 5;
    private static final int CELLS_PER_DISAGREEMENT = 8;
    private static final int MOST_CELLS = 1 << 20;

    private final int rows;
    private final int columns;

    /** By cell: four bits. */
    private final int[] codes;

    /** By side: its bit. */
    private final int[] bits;

    private final boolean isWallSet;

    private CellSides(int columns, int[] codes, int[] bits, boolean isWallSet) {
        this.columns = columns;
        this.codes = codes;
        this.bits = bits;
        this.isWallSet = isWallSet;
        rows = codes.length / columns;
    }

    /** {@code openings} has, for each cell, the bits 8, 4, 2 and 1 for its north, east, south and west where those are open. */
    static SymbolSheet ofOpenings(int columns, int[] openings, Line first) {
        return new CellSides(columns, openings, new int[] {8, 4, 2, 1}, false).sheet(first);
    }

    /**
     * A table with a code for each cell: a number to 15, a hexadecimal digit, or four 0s and 1s. It is one only if, for some order of
     * the bits, it has an outer wall and nearly all neighbours agree on the wall between them. No other map does that by chance.
     */
    static Optional<SymbolSheet> coded(SymbolSheet table, Line first) {
        boolean inBits = Set.of("0", "1", Symbol.BLANK).containsAll(table.symbols());
        // A space may part the groups of four.
        int pitch = !inBits ? 1 : table.has(Symbol.BLANK) ? SIDES + 1 : SIDES;
        int columns = (table.columns() + pitch - 1) / pitch;
        if (Math.min(table.rows(), columns) < NARROWEST
                || table.cellCount() > MOST_CELLS
                || table.cellCount() - table.count(Symbol.BLANK) != table.rows() * columns * Math.min(pitch, SIDES)
                || !(inBits || table.symbols().stream().allMatch(symbol -> symbol.matches("[\\dA-F]|1[0-5]")))) {
            return Optional.empty();
        }
        int[] digits = table.symbols().stream()
                .mapToInt(symbol -> symbol.isBlank() ? -1 : Integer.parseInt(symbol, symbol.length() == 1 ? 16 : 10))
                .toArray();
        int[] codes = new int[table.rows() * columns];
        for (int cell = 0; cell < table.cellCount(); cell++) {
            int digit = digits[table.code(cell)];
            if (digit >= 0) {
                int at = cell / table.columns() * columns + cell % table.columns() / pitch;
                codes[at] = 2 * codes[at] + digit;
            }
        }
        return Stream.of(true, false)
                .flatMap(isWallSet -> bitOrders().map(bits -> new CellSides(columns, codes, bits, isWallSet)))
                .filter(CellSides::isMaze)
                .findFirst()
                .map(maze -> maze.sheet(first));
    }

    /** Every way to give each side a bit of its own. */
    private static Stream<int[]> bitOrders() {
        return IntStream.range(0, 1 << (2 * SIDES))
                .mapToObj(order -> IntStream.range(0, SIDES)
                        .map(side -> 1 << ((order >> (2 * side)) & 3))
                        .toArray())
                .filter(bits -> IntStream.of(bits).distinct().count() == SIDES);
    }

    private boolean isWall(int cell, int side) {
        return ((codes[cell] & bits[side]) != 0) == isWallSet;
    }

    /** A plain map with few walls, or few openings, would agree in most places too. But it would be shut in along the top, or all over. */
    private boolean isMaze() {
        return gapsInOuterWall() <= 2
                && IntStream.range(0, columns).anyMatch(column -> !isWall(column, SOUTH))
                && IntStream.range(0, codes.length)
                                        .filter(cell -> !isWall(cell, SOUTH) || !isWall(cell, EAST))
                                        .count()
                                * 2
                        > codes.length
                && disagreeing().count() * CELLS_PER_DISAGREEMENT <= codes.length
                && IntStream.of(codes).distinct().limit(FEWEST_CODES).count() == FEWEST_CODES;
    }

    private long gapsInOuterWall() {
        return gaps(NORTH, 0, 1, columns)
                + gaps(SOUTH, codes.length - columns, 1, columns)
                + gaps(WEST, 0, columns, rows)
                + gaps(EAST, columns - 1, columns, rows);
    }

    private long gaps(int side, int firstCell, int stride, int count) {
        return IntStream.range(0, count)
                .filter(index -> !isWall(firstCell + index * stride, side))
                .count();
    }

    /** The cells that disagree with the one above or to the left. */
    private IntStream disagreeing() {
        return IntStream.range(0, codes.length)
                .filter(cell -> (cell % columns > 0 && isWall(cell, WEST) != isWall(cell - 1, EAST))
                        || (cell >= columns && isWall(cell, NORTH) != isWall(cell - columns, SOUTH)));
    }

    private SymbolSheet sheet(Line first) {
        disagreeing().findFirst().ifPresent(cell -> {
            throw new InputException("It gives the four sides of each cell, but the cell in row " + (cell / columns + 1)
                    + " and column " + (cell % columns + 1)
                    + " disagrees with its neighbour on their wall. Here no wall is one-way.");
        });
        SymbolSheet sheet = new SymbolSheet(2 * rows + 1, 2 * columns + 1);
        for (int row = 0; row < sheet.rows(); row++) {
            for (int column = 0; column < sheet.columns(); column++) {
                int cell = Math.min(row / 2, rows - 1) * columns + Math.min(column / 2, columns - 1);
                int side = row % 2 == 0 ? (row / 2 < rows ? NORTH : SOUTH) : (column / 2 < columns ? WEST : EAST);
                boolean isWall = row % 2 == column % 2 ? row % 2 == 0 : isWall(cell, side);
                sheet.add(isWall ? "#" : ".", first::position, 0);
            }
        }
        return sheet;
    }
}
