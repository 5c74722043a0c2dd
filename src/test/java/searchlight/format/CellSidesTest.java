package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;

/** Mazes that give each cell's four sides read as the same maze drawn, and no plain map passes for one. */
class CellSidesTest {
    private static final int SIDE = 6;

    /** North, east, south and west. */
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private final Random random = new Random(24);

    private char[][] maze() {
        char[][] drawn = new char[2 * SIDE + 1][2 * SIDE + 1];
        for (int row = 0; row < drawn.length; row++) {
            for (int column = 0; column < drawn.length; column++) {
                boolean isOuter = row % (2 * SIDE) == 0 || column % (2 * SIDE) == 0;
                boolean isWall = row % 2 == column % 2 ? row % 2 == 0 : isOuter || random.nextInt(5) < 2;
                drawn[row][column] = isWall ? '#' : '.';
            }
        }
        return drawn;
    }

    /** A bit for each of these sides, which is 1 where it has this symbol. */
    private static String bits(char[][] maze, int row, int column, List<Integer> sides, char symbol) {
        return sides.stream()
                .map(side -> maze[2 * row + 1 + STEPS[side][0]][2 * column + 1 + STEPS[side][1]] == symbol ? "1" : "0")
                .collect(joining());
    }

    private static String table(int rows, int columns, String separator, BiFunction<Integer, Integer, String> cell) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> cell.apply(row, column))
                        .collect(joining(separator)))
                .collect(joining("\n", "", "\n"));
    }

    private static String drawn(char[][] maze) {
        return Stream.of(maze).map(String::new).collect(joining("/"));
    }

    @Test
    void codesAreReadInAnyOrderOfTheirBits() {
        for (int trial = 0; trial < 30; trial++) {
            char[][] maze = maze();
            List<Integer> sides = new ArrayList<>(List.of(0, 1, 2, 3));
            Collections.shuffle(sides, random);
            char set = random.nextBoolean() ? '#' : '.';
            BiFunction<Integer, Integer, String> bits = (row, column) -> bits(maze, row, column, sides, set);
            BiFunction<Integer, Integer, Integer> code = bits.andThen(digits -> Integer.parseInt(digits, 2));
            for (String text : List.of(
                    table(SIDE, SIDE, "", bits),
                    table(SIDE, SIDE, " ", bits),
                    table(SIDE, SIDE, " ", code.andThen(String::valueOf)),
                    table(SIDE, SIDE, "", code.andThen(Integer::toHexString)))) {
                assertThat(Maps.drawn(Maps.read(text))).as(text).isEqualTo(drawn(maze));
            }
        }
    }

    @Test
    void theFilesOwnEndsCountItsCells() {
        char[][] maze = maze();
        String codes = table(
                SIDE,
                SIDE,
                " ",
                (row, column) -> "" + Integer.parseInt(bits(maze, row, column, List.of(0, 1, 2, 3), '#'), 2));
        maze[1][1] = 'S';
        maze[5][7] = 'G';
        assertThat(Maps.drawn(Maps.read(codes + "start: 0,0\ngoal: 2,3"))).isEqualTo(drawn(maze));
    }

    @Test
    void pyamazesTableIsRead() {
        char[][] maze = maze();
        String rows = table(
                SIDE,
                SIDE,
                "\n",
                (column, row) -> "\"(" + (row + 1) + ", " + (column + 1) + ")\""
                        + bits(maze, row, column, List.of(1, 3, 0, 2), '.').replaceAll(".", ",$0"));
        assertThat(Maps.drawn(Maps.read("  cell  ,E,W,N,S\n" + rows))).isEqualTo(drawn(maze));
    }

    @Test
    void itsColumnsMayComeInAnyOrderUnderATitle() {
        assertThat(Maps.drawn(GraphFiles.read("My maze/N;S;W;E;cell;note/0;0;0;1.0;(1, 1);in/0;0;1.0;0;(1, 2);out")))
                .isEqualTo("#####/#...#/#####");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            "(1, 1)",1,0,0,0/"(1, 2)",0,0,0,0 ~ row 1 and column 2 disagrees
            "(1, 1)",0,0,0,0/"(2, 2)",0,0,0,0 ~ No row gives the sides of cell (1, 2)
            "(1, 1)",0,0,0,0/"(1, 1)",0,0,0,0 ~ Line 3, column 1: The cell (1, 1) has a row already
            "(1, 1)",0,0,0 ~ Line 2, column 1: Expected a cell
            """)
    void aDamagedTableIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> GraphFiles.read("cell,E,W,N,S/" + rows)).hasMessageContaining(cause);
    }

    @Test
    void plainMapsKeepTheirSize() {
        for (int trial = 0; trial < 300; trial++) {
            int rows = 4 + random.nextInt(5);
            int density = 2 + random.nextInt(12);
            boolean framed = random.nextBoolean();
            String walls = table(
                    rows,
                    16,
                    "",
                    (row, column) ->
                            (framed && (row % (rows - 1) == 0 || column % 15 == 0)) || random.nextInt(density) == 0
                                    ? "1"
                                    : "0");
            String costs = table(rows, 4, " ", (row, column) -> "" + (1 + random.nextInt(density + 1)));
            for (String text : List.of(walls, costs)) {
                Preview preview = Maps.preview(text, ReadOptions.DEFAULT.withKind(MapKind.GRID));
                assertThat(preview.refusal()).as(text).isNull();
                OpenedFile opened = requireNonNull(preview.opened());
                assertThat(Maps.puzzle(opened).grid().rows()).as(text).isLessThanOrEqualTo(rows);
            }
        }
    }
}
