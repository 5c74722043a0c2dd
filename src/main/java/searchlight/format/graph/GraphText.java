package searchlight.format.graph;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;

/** A graph as lines of text, for our own format and for editing by hand. */
public final class GraphText {
    private static final Pattern PLAIN_NAME =
            Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}_]*( \\p{L}[\\p{L}\\p{M}\\p{N}_]*)*");

    private GraphText() {}

    /** Throws an {@link InputException} that gives the line and column. */
    public static GraphPuzzle read(String text) {
        return GraphLines.read(new SourceText(text).lines());
    }

    /** The graph with its start and goals. */
    public static String write(GraphPuzzle puzzle) {
        Graph graph = puzzle.graph();
        Stream<String> ends = Stream.concat(
                puzzle.starts().stream().map(place -> "start: " + name(graph, place)),
                puzzle.goals().stream().map(place -> "goal: " + name(graph, place)));
        return Stream.concat(ends, lines(graph)).collect(joining("\n", "", "\n"));
    }

    /** Positions come first, since they fix the order of the vertices. */
    public static Stream<String> lines(Graph graph) {
        List<String> lines = new ArrayList<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            lines.add(
                    "at(" + name(graph, vertex) + ") = " + graph.vertex(vertex).position());
        }
        for (Edge edge : graph.edges()) {
            lines.add(name(graph, edge.from()) + (edge.oneWay() ? " -> " : " - ") + name(graph, edge.to()) + " "
                    + Cost.exactText(edge.cost()));
        }
        if (graph.vertices().stream().anyMatch(vertex -> vertex.h() > 0)) {
            for (int vertex = 0; vertex < graph.size(); vertex++) {
                lines.add("h(" + name(graph, vertex) + ") = "
                        + Cost.exactText(graph.vertex(vertex).h()));
            }
        }
        return lines.stream();
    }

    private static String name(Graph graph, int vertex) {
        String name = graph.name(vertex);
        return PLAIN_NAME.matcher(name).matches() ? name : Quoting.quoted(name);
    }
}
