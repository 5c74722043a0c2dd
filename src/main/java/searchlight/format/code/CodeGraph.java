package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenEdge;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.text.Field;

/** A graph found in source code: one value, or the calls that add to one name. */
final class CodeGraph {
    private static final Pattern TWO_WAY = Pattern.compile(
            "(?i:undirected|bidirectional|two_?way|directed\\W{1,4}false)|\\b(nx|networkx|graphviz)\\.(Multi)?Graph\\b|Simple(Weighted)?Graph");
    private static final Pattern ONE_WAY =
            Pattern.compile("(?i)digraph|^sparse\\(|directed(?!\\W{1,4}false)|unidirectional|one_?way");

    final String name;
    final int start;
    final WrittenGraph written = new WrittenGraph();

    /** The values that hold its edges. */
    final List<Value> parts = new ArrayList<>();

    /** The calls that have added edges to it, and those that would have to be run. */
    final List<EdgeCall> calls = new ArrayList<>();

    final List<EdgeCall> unread = new ArrayList<>();

    /** Empty for a graph that is only called on, as by {@code addEdge(0, 1)}. */
    Optional<Definition> definition = Optional.empty();

    /** What the code says of all its edges. */
    Optional<Link.Way> way = Optional.empty();

    CodeGraph(String name, int start) {
        this.name = name;
        this.start = start;
    }

    void madeBy(Definition maker, Value value) {
        definition = Optional.of(maker);
        way = wayIn(value.isGroup() ? value.text : "", value);
    }

    /** The direction that a call is named for or is told, as in "nx.DiGraph()", "addUndirectedEdge" and "directed=False". */
    static Optional<Link.Way> wayIn(String callee, Value call) {
        StringBuilder words = new StringBuilder(callee).append('(');
        call.keyed()
                .forEach((key, value) -> words.append(
                        key.matches("(?i)(is_?)?directed|create_using") ? " " + key + "=" + value.text : ""));
        // MATLAB's graph(s, t) is two-way. A class of that name, made as in graph(5), may be either.
        if (TWO_WAY.matcher(words).find()
                || (callee.equals("graph") && call.values().stream().anyMatch(Value::isGroup))) {
            return Optional.of(Link.Way.TWO_WAY);
        }
        return ONE_WAY.matcher(words).find() ? Optional.of(Link.Way.ONE_WAY) : Optional.empty();
    }

    List<WrittenEdge> edges() {
        return written.edges();
    }

    int function() {
        return Stream.of(
                        calls.stream().map(EdgeCall::scope),
                        definition.stream().map(maker -> maker.scope),
                        unread.stream().map(EdgeCall::scope))
                .flatMap(scopes -> scopes)
                .findFirst()
                .orElseThrow()
                .function();
    }

    /** Whether it has enough edges to be a graph. One is too few if others cannot be read, or if it is a drawing's {@code arc(0, 0, 9, 9)}. */
    boolean isFilled() {
        return edges().size() > 1
                || (edges().size() == 1
                        && unread.isEmpty()
                        && (edges().get(0).cells().size() < 4
                                || !written.ends().get(0).get(0).isNumber()));
    }

    /** Whether it is only a pair or two that nothing calls edges. Any call could pass for one, as {@code open("map.txt", "r")} could. */
    boolean isFaint() {
        return edges().size() < 3
                && written.vertexCount() == 0
                && calls.isEmpty()
                && way.isEmpty()
                && !GraphShapes.isGraphName(name);
    }

    /** As a table of straight-line distances does, which may stand beside the roads. */
    boolean joinsAllPairs() {
        int size = written.vertexCount();
        return size > 3
                && edges().stream()
                                .filter(edge -> edge.cells().values().stream().anyMatch(Field::isNumber))
                                .count()
                        >= size * (size - 1L);
    }

    boolean lacksCosts() {
        return edges().stream().allMatch(edge -> edge.cells().size() == 2);
    }

    /** Some programs keep the neighbours in one dictionary, and the costs in another by pairs of vertices. */
    void takeCostsFrom(CodeGraph table) {
        Map<List<String>, Field> costs = new HashMap<>();
        List<Field> written = table.written.costs();
        List<List<String>> pairs = table.moves();
        for (int at = 0; at < pairs.size() && !written.get(at).isEmpty(); at++) {
            costs.put(pairs.get(at), written.get(at));
            costs.putIfAbsent(List.of(pairs.get(at).get(1), pairs.get(at).get(0)), written.get(at));
        }
        if (lacksCosts() && costs.keySet().containsAll(moves())) {
            setCosts(moves().stream()
                    .map(ends -> requireNonNull(costs.get(ends)))
                    .toList());
            parts.addAll(table.parts);
        }
    }

    /** One for each edge, in order. */
    void setCosts(List<Field> costs) {
        IntStream.range(0, costs.size()).forEach(index -> edges().get(index).with("cost", costs.get(index)));
    }

    /** Whether the other graph is only a list that was passed to this one. */
    boolean includes(CodeGraph other) {
        return other.parts.size() == 1
                && other.calls.isEmpty()
                && other.start == other.parts.get(0).start
                && other.start != start
                && parts.contains(other.parts.get(0));
    }

    private List<List<String>> moves() {
        return written.ends().stream()
                .map(ends -> List.of(ends.get(0).text(), ends.get(1).text()))
                .toList();
    }

    /** Whether 0 means "no edge". It does in a table with no infinity that is filled as in {@code graph[0][1] = 0}, or has each vertex in its own row. */
    private boolean isMatrix() {
        List<List<String>> moves = moves();
        boolean isFilledByNumbers = definition
                        .filter(maker -> maker.beganEmpty && !maker.applied.isEmpty())
                        .isPresent()
                && moves.stream().flatMap(List::stream).allMatch(Field::isNumber);
        boolean hasDiagonal =
                moves.stream().filter(ends -> ends.get(0).equals(ends.get(1))).count() == written.vertexCount();
        return (isFilledByNumbers || hasDiagonal)
                && edges().stream().allMatch(edge -> edge.way() == Link.Way.LISTED && hasCost(edge, "\\d.*"));
    }

    private static boolean hasCost(WrittenEdge edge, String regex) {
        return Stream.ofNullable(edge.cells().get("cost"))
                .anyMatch(cost -> cost.text().matches(regex));
    }

    /** Drops the entries that mean "no edge", and gives the rest the direction of the whole graph. In NetworkX, an edge that is added again takes the place of the first. */
    void finish() {
        if (isMatrix()) {
            edges().removeIf(edge -> hasCost(edge, "0\\.?0*"));
        }
        if (edges().stream().anyMatch(edge -> hasCost(edge, "\\d.*"))) {
            edges().removeIf(edge -> hasCost(edge, "None|null"));
        }
        edges().replaceAll(edge ->
                new WrittenEdge(edge.cells(), edge.way().isStated() ? edge.way() : way.orElse(edge.way())));
        if (definition
                .filter(maker -> maker.value.text.matches("(nx|networkx)\\.(Di)?Graph"))
                .isPresent()) {
            Map<Collection<String>, WrittenEdge> byEnds = new LinkedHashMap<>();
            Iterator<List<String>> ends = moves().iterator();
            edges().forEach(edge -> byEnds.merge(
                    edge.way() == Link.Way.TWO_WAY ? Set.copyOf(ends.next()) : ends.next(),
                    edge,
                    (first, again) -> again.cells().size() == 2 ? first : again));
            edges().clear();
            edges().addAll(byEnds.values());
        }
    }
}
