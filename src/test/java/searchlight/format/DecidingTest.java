package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.format.cells.CellTableTest;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.InputException;

/** Whether a file is a grid, a graph or neither. */
class DecidingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            0 1 0 0/1 0 1 0/0 1 0 1/0 0 1 0 ~ It could be a
            0 1 0 0/0 0 1 0/0 1 0 1/0 0 0 0 ~ It could be a
            0 1 0 0/0 1 1 0/0 1 0 1/0 0 0 0 ~ GRID
            0 4 0 0/4 0 8 0/0 8 0 7/0 0 7 0 ~ GRAPH
            0 1 2 0/0 0 0 7/0 0 0 3/0 0 0 0 ~ GRAPH
            2 1 0 0/0 0 1 0/0 1 0 1/0 0 0 3 ~ GRID
            Adjacency matrix/0 1 0/0 0 1/1 0 0 ~ GRAPH
            maze = [[0,1,0],[1,0,1],[0,1,0]] ~ GRID
            adj = [[0,1,0],[1,0,1],[0,1,0]] ~ GRAPH
            1 2 5/1 3 2/2 4 1/3 4 7 ~ It could be a
            1 2 5.5/1 3 2/2 4 1/3 4 7 ~ GRAPH
            S.#/..G ~ GRID
            """)
    void theFilesOwnEvidenceComesFirstAndATieIsAQuestion(String text, String outcome) {
        Preview preview = Maps.preview(text.replace('/', '\n'), ReadOptions.DEFAULT);
        assertThat(
                        preview.question() == null
                                ? requireNonNull(preview.opened()).kind().name()
                                : preview.question().text())
                .startsWith(outcome);
    }

    @Test
    void theUserCanAskForEitherReading() {
        String text = "1 2 5\n1 3 2\n2 4 1\n3 4 7";
        OpenedFile grid = Maps.read(text, ReadOptions.DEFAULT.withKind(MapKind.GRID));
        assertThat(Maps.drawn(grid)).isEqualTo(".25/.32/24./347");
        assertThat(grid.doubts()).isEmpty();
        OpenedFile graph = Maps.read(text, ReadOptions.DEFAULT.withEdges(EdgeWays.ONE_WAY));
        assertThat(GraphFiles.described(graph)).isEqualTo("1>2 5, 1>3 2, 2>4 1, 3>4 7");
        assertThat(graph.doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            flowchart TD/A --> B ~ Mermaid
            <html><body>S.G</body> ~ web page
            Exported from stock/Exported on Monday ~ Expected a map
            A --- B/|     |/C --- G ~ drawing of a graph
            Dear class,/Please read the chapter on search./The exam is in May./1 2 3/Thanks ~ Expected a map
            import sys/names = ["A", "B"]/print(f(["S", "G"])) ~ It holds no grid or graph
            def f(start):/  seen = {start: [start]} ~ It holds no grid or graph
            x = ones(3);/y = x';/z = x * y; ~ It holds no grid or graph
            import numpy as np/grid = np.zeros((10, 12)) ~ "grid" is not a grid or a graph written out
            {/"version": 2,/"name": "run"/} ~ It holds no grid or graph
            about 0,1,0,0/0,1,1,0/0,0,0,0 ~ Line 1, column 1: "about 0" is not a cell
            S,#REF!,G/0,1,0/0,0,0 ~ Line 1
            3546 17 14 9/1865 36 71/3507 44 34 1865/1886 66 71 3387 ~ Line 2
            """)
    void whatIsNeitherIsRefusedAsWhatItIs(String text, String cause) {
        assertThatThrownBy(() -> GraphFiles.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            +---+/|S  |/|   |/|  G|/+---+ ~ #####/#S..#/#...#/#..G#/#####
            ┌───┐/│S| │/│ | │/│  G│/└───┘ ~ #####/#S#.#/#.#.#/#..G#/#####
            0,1,0/0,inf,0 ~ .#./.#.
            0,1,0/0,NaN,0 ~ .#./.#.
            `| S | # |   |/|   |   | G |` ~ S#./..G
            `#####/#P  #/# #.#/#####` ~ #####/#S..#/#.#G#/#####
            0\t1\t0/0    1\t0/0\t0\t0 ~ .#./.#./...
            """)
    void whatStandsRoundOrAmongTheCellsDoesNotChangeThem(String text, String drawn) {
        assertThat(Maps.drawn(GraphFiles.read(text))).isEqualTo(drawn);
    }

    @Test
    void aWorkbookGivesItsMazeOrItsGraph() throws IOException {
        byte[] book = CellTableTest.workbook(
                "Notes", "Read chapter three first",
                "Roads", "\n,from,to,cost\n,A,B,3\n,B,C,4",
                "Estimates", "town,h\nA,6\nB,4\nC,0",
                "Maze", "S,,x\n\nx,,G");
        OpenedFile first = Maps.read(book);
        assertThat(first.gridNames()).containsExactly("Roads", "Notes", "Maze");
        assertThat(GraphFiles.described(first)).isEqualTo("A-B 3, B-C 4; h A 6, B 4");
        assertThat(Maps.drawn(MapFiles.read(book, "book", ReadOptions.DEFAULT.withGrid("Maze"))))
                .isEqualTo("S.#/.../#.G");
    }

    static Stream<Arguments> graphsOfAnySize() {
        return Stream.of(
                arguments("from,to,cost\n", "v%d,v%d,1\n", ""),
                arguments("", "%d %d 1.5\n", ""),
                arguments("", "v%d: v%d\n", ""),
                arguments("", "g.add_edge(%d, %d)\n", ""),
                arguments("edges = [", "(%d, %d, 1),\n", "]"),
                arguments("graph = {", "%d: [%d],\n", "}"),
                arguments("graph = {}\n", "graph[1].append(%2$d)\n", ""),
                arguments(
                        "{\"cells\": [{\"cell_type\": \"code\", \"source\": [",
                        "\"g.add_edge(%d, %d)\\n\",",
                        "\"\"]}]}"),
                arguments("graph {", "%d -- %d\n", "}"));
    }

    @ParameterizedTest
    @MethodSource("graphsOfAnySize")
    void everyReaderKeepsTheLimitOnSize(String before, String edge, String after) {
        IntFunction<String> chain = size -> IntStream.range(1, size)
                .mapToObj(index -> edge.formatted(index, index + 1))
                .collect(joining("", before, after));
        assertThat(GraphFiles.puzzle(Maps.read(chain.apply(40))).placeCount()).isEqualTo(40);
        for (int size : List.of(501, 6000)) {
            assertThatThrownBy(() -> Maps.read(chain.apply(size))).hasMessageContaining("at most 500 vertices");
        }
    }
}
