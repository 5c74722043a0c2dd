package searchlight.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import searchlight.format.reader.OpenedFile;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.problem.Cost;

/** Reads text as a graph's file, and writes out what came of it. */
public final class GraphFiles {
    private GraphFiles() {}

    /** {@code text} has / for its line ends. */
    public static OpenedFile read(String text) {
        return Maps.read(text.replace('/', '\n'));
    }

    public static GraphPuzzle puzzle(OpenedFile opened) {
        return (GraphPuzzle) opened.lesson().scenes().get(0).puzzle();
    }

    /** Such as "A-B 3, B>C 4; h A 5; start A; goal C", without the parts that it lacks. */
    public static String described(OpenedFile opened) {
        GraphPuzzle puzzle = puzzle(opened);
        Graph graph = puzzle.graph();
        Stream<String> edges = graph.edges().stream()
                .map(edge -> graph.name(edge.from()) + (edge.oneWay() ? ">" : "-") + graph.name(edge.to()) + " "
                        + Cost.text(edge.cost()));
        Stream<String> estimates = graph.vertices().stream()
                .filter(vertex -> vertex.h() > 0)
                .map(vertex -> vertex.name() + " " + Cost.text(vertex.h()));
        return listed("", edges)
                + listed("; h ", estimates)
                + listed("; start ", puzzle.starts().stream().map(graph::name))
                + listed("; goal ", puzzle.goals().stream().map(graph::name));
    }

    private static String listed(String label, Stream<String> items) {
        String all = items.collect(joining(", "));
        return all.isEmpty() ? "" : label + all;
    }

    /** Checks that the text reads as described, however it was saved. */
    public static void assertReads(String text, String described) {
        String lines = text + "\n";
        for (String variant : List.of(
                lines,
                lines.replace("\n", "\r\n"),
                lines.replace("\n", "\n\n"),
                "\uFEFF\n" + lines,
                lines.replace("\n", " \n"))) {
            assertThat(described(Maps.read(variant))).as(variant).isEqualTo(described);
        }
        assertThat(described(Maps.read(lines.getBytes(StandardCharsets.UTF_16))))
                .isEqualTo(described);
    }
}
