package searchlight.format.graph;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.format.MapFiles;
import searchlight.format.graph.rows.GraphTable;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Fit;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.SaveFormat;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.EdgeOrder;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Graphs;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

class GraphFormatTest {
    private static final List<String> AWKWARD_NAMES = List.of(
            "Rimnicu Vilcea",
            "Cluj-Napoca",
            "Route 66",
            "東京",
            "Київ",
            "a -> b",
            "\"q\"",
            "#1",
            "none",
            "anywhere",
            "start",
            "h(x) = 1",
            "7",
            "a, b",
            "x: y",
            "back\\slash",
            "same",
            "graph",
            "from",
            "to",
            "A",
            "a",
            "| bar",
            "a // b",
            "😀",
            "h",
            "at",
            "a # b");

    private static OpenedFile open(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "file", ReadOptions.DEFAULT);
    }

    private static GraphPuzzle read(String text) {
        return (GraphPuzzle) open(text).lesson().scenes().get(0).puzzle();
    }

    private static List<String> edges(Graph graph) {
        return graph.edges().stream()
                .map(edge -> graph.name(edge.from()) + (edge.oneWay() ? ">" : "=") + graph.name(edge.to()) + "@"
                        + Cost.text(edge.cost()))
                .toList();
    }

    @Test
    void edgesAreReadAsPeopleWriteThem() {
        Map.ofEntries(
                        Map.entry("Sibiu - Rimnicu Vilcea 80", "Sibiu=Rimnicu Vilcea@80"),
                        Map.entry("Sibiu-Rimnicu Vilcea 80", "Sibiu=Rimnicu Vilcea@80"),
                        Map.entry("Cluj-Napoca -- Târgu Mureș: 1.5 # by road", "Cluj-Napoca=Târgu Mureș@1.5"),
                        Map.entry("A→B 3", "A>B@3"),
                        Map.entry("1 -> 2 (4)", "1>2@4"),
                        Map.entry("C -> C 0", "C>C@0"),
                        Map.entry("S -> G", "S>G@1"),
                        Map.entry("東京 <-> 大阪 = 500;", "東京=大阪@500"),
                        Map.entry("\"Route 66\" -> \"Exit 9\"", "Route 66>Exit 9@1"),
                        Map.entry("from,to,cost\r\nNew York,Boston,215\r\n,,\r\n", "New York=Boston@215"),
                        Map.entry("C D 2\nD C 2", "C=D@2"),
                        Map.entry("S A 2\nA S 2", "S=A@2"),
                        Map.entry("A - B\nB - A", "A=B@1"),
                        Map.entry("sep=;\nArad;Sibiu;1,5", "Arad=Sibiu@1.5"),
                        Map.entry("\"source\",\"destination\",\"km\"\n\"S\",\"G\",\"1.5E+02\"", "S=G@150"),
                        Map.entry("graph\n1 - 2 5", "1=2@5"))
                .forEach((text, edge) ->
                        assertThat(edges(read(text).graph())).as(text).containsExactly(edge));
    }

    @Test
    void gridsAreNeverClaimed() {
        for (String grid : List.of(
                "S--G",
                "S - G",
                "S-G 1\nX-X 2",
                "S - - G\n- X - -",
                "A B 1\n1 1 G",
                "1 2 3\n4 5 6",
                "1 - 1\n1 - 0",
                "0,1,0\n0,0,0",
                "C,D,0,1\nE,F,1,0",
                "S X 1\nX G 1",
                "S -> G\n#####\n#S.G#\n#####",
                "start: 0,0\ngoal: 0,2\n. . .",
                "+--+--+\n|S   G|\n+--+--+",
                "A-B\nG-C",
                "FFF-FFF 1\nHHH-FFF 2",
                "-> -> v\n^ <- <-",
                "S . 1\n. G 1",
                "A B 12\nC G 10",
                "start,wall,1\nopen,wall,2\nopen,goal,3",
                "S,F,1\nW,R,2\nR,W,3")) {
            assertThat(new GraphTable(new SourceText(grid), Columns.NONE).fit())
                    .as(grid)
                    .isLessThanOrEqualTo(Fit.POSSIBLE);
        }
    }

    @Test
    void mistakesAreRefusedWithTheirLineAndColumn() {
        Map.of(
                        "C -> D -4", "Line 3, column 8: An edge's cost cannot be negative",
                        "C -> D 1,5", "Line 3, column 8: An edge's cost must be",
                        "C -> D", "Line 3, column 6: The edge to \"D\" has no cost",
                        "A - B 4", "Line 3, column 1: An earlier line joins \"A\" and \"B\" differently",
                        "C -> D -> E 1", "Line 3, column 8: A line holds one edge",
                        "  h(Z) = 1", "Line 3, column 5: The graph has no vertex called \"Z\"",
                        "at(A) = 1", "Line 3, column 9: \"1\" is not a position",
                        "start: A\nstart: B", "Line 4, column 8: This problem takes at most 1 start",
                        "nonsense", "Line 3: \"nonsense\" holds data")
                .forEach((line, message) -> assertThatThrownBy(() -> open("A -> B 3\nB -> C 3\n" + line))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(message));
    }

    @Test
    void guessesAreOwnedUpTo() {
        assertThat(open("My graph\nA -> B 3\nB -> C 3\nh(A) = 2\ngoal: C").doubts())
                .containsExactly("No h is given for B, so it is 0 there.");
        assertThat(open("Arad;Sibiu;1.010\nSibiu;Fagaras;2").doubts())
                .containsExactly(
                        "Line 1, column 12: The point in 1.010 is read as a decimal point.",
                        "Edges are read as two-way, since the file gives no directions.");
    }

    @Test
    void theLargestGraphIsReadAndALargerOneRefused() {
        IntFunction<String> chain = size -> IntStream.range(1, size)
                .mapToObj(index -> "v" + index + " -> v" + (index + 1))
                .collect(joining("\n"));
        assertThat(read(chain.apply(500)).placeCount()).isEqualTo(500);
        assertThatThrownBy(() -> open(chain.apply(501)))
                .hasMessageContaining("Line 500")
                .hasMessageContaining("at most 500 vertices and 5,000 edges");
    }

    @Test
    void versionOneReadsTheSameForEver() throws IOException {
        try (InputStream in = requireNonNull(getClass().getResourceAsStream("version-1-graph.searchlight"))) {
            List<Scene> scenes =
                    MapFiles.read(in, "frozen", ReadOptions.DEFAULT).lesson().scenes();
            Graph graph = new Graph(
                    List.of(
                            new Vertex("Old Town", Cost.of(4), new Position(0, 0)),
                            new Vertex("Pier 9", Cost.ONE / 2, new Position(120.5, -40)),
                            new Vertex("港", 0, new Position(200, 30))),
                    List.of(new Edge(0, 1, Cost.of(7) / 2, false), new Edge(1, 2, Cost.ONE, true)));
            assertThat(scenes)
                    .extracting(Scene::puzzle)
                    .containsExactly(
                            new GraphPuzzle(graph, EdgeOrder.ALPHABETICAL, List.of(0), List.of(2)),
                            new GraphPuzzle(graph, EdgeOrder.LISTED, List.of(0), List.of(1)));
            assertThat(scenes.get(1).settings().heuristic()).isEqualTo("table");
        }
    }

    @Property(seed = "11", tries = 150)
    void anyGraphReadsBackAsItWasWritten(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> names = new ArrayList<>(AWKWARD_NAMES);
        Collections.shuffle(names, random);
        GraphPuzzle puzzle = Graphs.random(random, 10, names::get);
        Lesson lesson = new Lesson(
                "",
                Stream.of(
                                puzzle.withOrder(EdgeOrder.ALPHABETICAL),
                                puzzle.withStarts(List.of()),
                                Graphs.random(random, 10, names::get))
                        .map(Scene::of)
                        .toList());
        assertThat(MapFiles.read(SaveFormat.own().write(lesson), "saved", ReadOptions.DEFAULT)
                        .lesson())
                .isEqualTo(lesson);
        assertThat(GraphText.read(GraphText.write(puzzle))).isEqualTo(puzzle);
    }
}
