package searchlight.format.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphLayout;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.Words;
import searchlight.model.search.Cost;

/** A graph being put together from its lines. Vertices are numbered as edges, positions and "vertex:" first name them. */
public final class GraphDraft {
    private static final int MOST_LINES = 20_000;
    private static final int MOST_NAMED = 5;
    private static final Pattern LOOSE_SIGN = Pattern.compile("->|<-|[→←↔]|\\s[-–—]+\\s|^[-–—]|[-–—]$");

    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Map<Integer, Position> positions = new HashMap<>();
    private final Map<Integer, Long> estimates = new HashMap<>();
    private final Map<List<Integer>, Edge> edgeByMove = new HashMap<>();
    private final List<Edge> edges = new ArrayList<>();
    private final List<GraphLine> references = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private @Nullable GraphLine firstEdge;

    /** The lines that say something, stripped. */
    public static Stream<Line> meaningful(Stream<Line> lines) {
        return lines.map(Line::stripped).filter(line -> line.length() > 0 && !GraphLine.isComment(line));
    }

    public List<String> doubts() {
        return doubts;
    }

    public GraphPuzzle read(Stream<Line> lines) {
        List<Line> all = meaningful(lines).limit(MOST_LINES + 1).toList();
        if (all.size() > MOST_LINES) {
            throw all.get(MOST_LINES)
                    .error(
                            0,
                            "A graph has at most " + Words.count(Graph.MOST_VERTICES, "vertex") + " and "
                                    + Words.count(Graph.MOST_EDGES, "edge") + ", in " + Words.count(MOST_LINES, "line")
                                    + ".");
        }
        return build(all.stream()
                .map(line -> GraphLine.parse(line)
                        .orElseThrow(() -> line.error(
                                0,
                                "Expected an edge such as \"A - B 3\" or \"A -> B 3\", or \"h(A) = 9\", \"at(A) = 1, 2\", \"start: A\" or \"goal: B\", but found "
                                        + Words.quote(line.head(Line.HEAD)) + "."))));
    }

    public GraphPuzzle build(Stream<GraphLine> lines) {
        lines.forEach(this::add);
        Graph graph = graph();
        List<Integer> starts = new ArrayList<>();
        List<Integer> goals = new ArrayList<>();
        for (GraphLine line : references) {
            int vertex = line.read(0, graph::find);
            switch (line.kind()) {
                case H -> once(estimates, vertex, line.read(1, Vertex::parseH), line, "h");
                case GOAL -> goals.add(vertex);
                default -> {
                    starts.add(vertex);
                    line.read(0, name -> GraphPuzzle.of(graph).withStarts(starts));
                }
            }
        }
        doubtMissingEstimates(graph, goals);
        doubtCapitals();
        return GraphPuzzle.of(GraphLayout.arranged(graph(), positions::containsKey))
                .withEnds(starts, goals);
    }

    private void add(GraphLine line) {
        switch (line.kind()) {
            case HEADING -> {}
            case ONE_WAY, TWO_WAY, ROW -> addEdge(line);
            case VERTEX -> vertex(line, 0);
            case POSITION -> once(positions, vertex(line, 0), line.read(1, Position::parse), line, "position");
            case H, START, GOAL -> references.add(line);
        }
    }

    private static <T> void once(Map<Integer, T> table, int vertex, T value, GraphLine line, String what) {
        T earlier = table.put(vertex, value);
        if (earlier != null && !earlier.equals(value)) {
            throw line.parts().get(0).error(0, Words.quote(line.text(0)) + " was already given another " + what + ".");
        }
    }

    private int vertex(GraphLine line, int part) {
        Line written = line.parts().get(part);
        Matcher sign = LOOSE_SIGN.matcher(written.text());
        if (Quoting.unquoted(written.text()).isEmpty() && sign.find()) {
            throw written.error(
                    sign.start(),
                    "A line holds one edge, as in \"A -> B 3\". A name with a dash or an arrow of its own goes in quotes.");
        }
        return line.read(part, name -> {
            int number = numbers.computeIfAbsent(Vertex.checkedName(name), unused -> numbers.size());
            Graph.checkSize(numbers.size(), edges.size());
            return number;
        });
    }

    private void addEdge(GraphLine line) {
        if (firstEdge == null) {
            firstEdge = line;
        } else if (firstEdge.hasCost() != line.hasCost()) {
            Line lacking = (line.hasCost() ? firstEdge : line).parts().get(1);
            throw lacking.error(
                    0,
                    "The edge to " + Words.quote(lacking.text())
                            + " has no cost, though others have. Give every edge a cost, or none.");
        }
        if (line.hasCost()
                && line.parts().get(2).text().matches("[1-9]\\d{0,2}\\.\\d{3}")
                && line.isBetweenSemicolons()
                && doubts.isEmpty()) {
            doubts.add(line.parts().get(2).position(0) + ": The point in " + line.text(2)
                    + " is read as a decimal point.");
        }
        long cost = line.hasCost() ? line.cost() : Cost.ONE;
        Edge edge = new Edge(vertex(line, 0), vertex(line, 1), cost, line.kind() == GraphLine.Kind.ONE_WAY);
        List<Integer> forth = List.of(edge.from(), edge.to());
        List<List<Integer>> moves = edge.oneWay() ? List.of(forth) : List.of(forth, List.of(edge.to(), edge.from()));
        Optional<Edge> earlier =
                moves.stream().map(edgeByMove::get).filter(Objects::nonNull).findFirst();
        if (earlier.isEmpty()) {
            moves.forEach(move -> edgeByMove.put(move, edge));
            edges.add(edge);
        } else if (earlier.get().cost() != cost || earlier.get().oneWay() != edge.oneWay()) {
            throw line.parts()
                    .get(0)
                    .error(
                            0,
                            "An earlier line joins " + Words.quote(line.text(0)) + " and " + Words.quote(line.text(1))
                                    + " differently, at cost "
                                    + Cost.text(earlier.get().cost())
                                    + ". For a cost each way, write two edges with ->.");
        }
        line.read(1, name -> {
            Graph.checkSize(numbers.size(), edges.size());
            return edge;
        });
    }

    private Graph graph() {
        List<Vertex> vertices = new ArrayList<>();
        numbers.forEach((name, number) -> vertices.add(new Vertex(
                name, estimates.getOrDefault(number, 0L), positions.getOrDefault(number, new Position(0, 0)))));
        return new Graph(vertices, edges);
    }

    private void doubtCapitals() {
        Map<String, String> spellings = new HashMap<>();
        for (String name : numbers.keySet()) {
            String other = spellings.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            if (other != null && name.length() > 1) {
                doubts.add(Words.quote(other) + " and " + Words.quote(name) + " are read as two vertices.");
                return;
            }
        }
    }

    private void doubtMissingEstimates(Graph graph, List<Integer> goals) {
        List<String> missing = IntStream.range(0, graph.size())
                .filter(vertex -> !estimates.containsKey(vertex) && !goals.contains(vertex))
                .mapToObj(graph::name)
                .toList();
        if (!estimates.isEmpty() && !missing.isEmpty()) {
            doubts.add("No h is given for "
                    + (missing.size() > MOST_NAMED ? Words.count(missing.size(), "vertex") : Words.list(missing, "or"))
                    + ", so it is 0 there.");
        }
    }
}
