package searchlight.format.table;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;

/** A maze whose walls are lines between its cells. Its n×m cells become a sheet of 2n+1 by 2m+1, walls and posts included. */
final class ThinWalls {
    private static final int WIDEST_CELL = 8;
    private static final int CORNERS = 4;

    private final List<Line> lines;
    private final int width;

    private ThinWalls(List<Line> given) {
        List<Line> filled = given.stream().filter(line -> !line.isBlank()).toList();
        int indent = filled.stream().mapToInt(Line::indent).min().orElse(0);
        lines = filled.stream()
                .map(line -> line.from(indent).withoutTrailingSpace())
                .toList();
        width = lines.stream().mapToInt(Line::length).max().orElse(0);
    }

    static Optional<SymbolSheet> sheet(List<Line> lines) {
        ThinWalls maze = new ThinWalls(lines);
        if (maze.lines.size() < 2 || maze.width < 3 || maze.width > WIDEST_CELL * Grid.LONGEST_SIDE) {
            return Optional.empty();
        }
        return maze.isUnderscored() ? Optional.of(maze.underscored()) : maze.posted();
    }

    private char at(int row, int index) {
        Line line = lines.get(row);
        return index < line.length() && !Line.isSpace(line.at(index)) ? line.at(index) : ' ';
    }

    private static boolean isFlat(char character) {
        return "-=─━═".indexOf(character) >= 0;
    }

    private static boolean isUpright(char character) {
        return character == '|' || (character >= '─' && character <= '╿' && !isFlat(character));
    }

    private static boolean isPost(char character) {
        return character == '+' || character == 'o' || character == 'O' || isUpright(character);
    }

    /** Posts on every other line, with walls such as --- and | between them. */
    private Optional<SymbolSheet> posted() {
        boolean framed = isPost(at(0, 0))
                && lines.size() % 2 == 1
                && IntStream.range(0, width).anyMatch(index -> isFlat(at(0, index)))
                && hasInnerPosts();
        int pitch = framed ? pitch() : 0;
        if (pitch < 2 || pitch > WIDEST_CELL) {
            return Optional.empty();
        }
        int columns = 2 * ((width - 1) / pitch) + 1;
        SymbolSheet sheet = new SymbolSheet(lines.size(), columns);
        for (int row = 0; row < lines.size(); row++) {
            IntFunction<String> position = lines.get(row)::position;
            for (int column = 0; column < columns; column++) {
                int from = column / 2 * pitch + column % 2;
                char drawn = firstDrawn(row, from, column % 2 == 0 ? from + 1 : from + pitch - 1);
                boolean wall = (row % 2 == 0 && column % 2 == 0) || isFlat(drawn) || isUpright(drawn);
                sheet.add(wall ? "#" : String.valueOf(drawn), position, from);
            }
        }
        // With every wall in place, it is a table with ruled lines.
        int cells = (lines.size() / 2) * (columns / 2);
        return sheet.count("#") >= sheet.cellCount() - cells && sheet.count(Symbol.BLANK) == 0
                ? Optional.empty()
                : Optional.of(sheet);
    }

    /** Tells thin walls from a map in a plain frame, which has posts only at its corners, and may have letters on any line. */
    private boolean hasInnerPosts() {
        int posts = 0;
        for (int row = 0; row < lines.size(); row += 2) {
            for (int index = 0; index < lines.get(row).length(); index++) {
                char drawn = at(row, index);
                boolean inside = row > 0 && row < lines.size() - 1 && index > 0 && index < width - 1;
                if (inside && Character.isLetter(drawn) && !isPost(drawn)) {
                    return false;
                }
                posts += isPost(drawn) && "|│┃║".indexOf(drawn) < 0 ? 1 : 0;
            }
        }
        return posts > CORNERS;
    }

    /** The distance between posts, or 0 if the lines are not such a maze. */
    private int pitch() {
        int pitch = width - 1;
        for (int row = 0; row < lines.size(); row++) {
            for (int index = 0; index < lines.get(row).length(); index++) {
                char drawn = at(row, index);
                if (row % 2 == 0 ? isPost(drawn) : isUpright(drawn)) {
                    pitch = index % pitch == 0
                            ? pitch
                            : BigInteger.valueOf(pitch)
                                    .gcd(BigInteger.valueOf(index))
                                    .intValue();
                } else if (drawn == '#' || (row % 2 == 1 && isFlat(drawn))) {
                    return 0;
                }
            }
        }
        return pitch;
    }

    private char firstDrawn(int row, int from, int to) {
        for (int index = from; index < to; index++) {
            if (at(row, index) != ' ') {
                return at(row, index);
            }
        }
        return ' ';
    }

    private boolean isUnderscored() {
        return lines.get(0).head(Line.HEAD).matches("[ ._]*_[ ._]*")
                && lines.get(1).head(Line.HEAD).contains("|")
                && lines.stream()
                        .skip(1)
                        .allMatch(line -> line.head(Line.HEAD).matches("(?i)(?:[|_. ][_ SGE])*+[|_. ]?"));
    }

    /** A line for each row: _ is the wall under a cell, and | the wall beside it. */
    private SymbolSheet underscored() {
        int columns = width % 2 == 0 ? width + 1 : width;
        SymbolSheet sheet = new SymbolSheet(2 * lines.size() - 1, columns);
        for (int row = 0; row < lines.size(); row++) {
            IntFunction<String> position = lines.get(row)::position;
            for (int column = 0; row > 0 && column < columns; column++) {
                char drawn = at(row, column);
                sheet.add(
                        drawn == '|' ? "#" : Character.isLetter(drawn) ? String.valueOf(drawn) : Symbol.BLANK,
                        position,
                        column);
            }
            for (int column = 0; column < columns; column++) {
                sheet.add(column % 2 == 0 || at(row, column) == '_' ? "#" : Symbol.BLANK, position, column);
            }
        }
        return sheet;
    }
}
