package searchlight.format.code;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** A graph found in source code: one literal, or the statements that add to one name. */
final class CodeGraph {
    /** @param attributes its cost among them, under any name */
    record Arc(Literal from, Literal to, Map<String, Literal> attributes, Link.Way way) {}

    record Node(Literal name, Map<String, Literal> attributes) {}

    private static final Pattern TWO_WAY = Pattern.compile(
            "(?i:undirected|bidirectional|two_?way|directed\\W{1,4}false)|\\b(nx|networkx|graphviz)\\.(Multi)?Graph\\b|^graph\\(|Simple(Weighted)?Graph");

    private static final Pattern ONE_WAY =
            Pattern.compile("(?i)digraph|^sparse\\(|directed(?!\\W{1,4}false)|unidirectional|one_?way");

    final String name;
    final int start;
    final List<Node> nodes = new ArrayList<>();
    final List<Arc> arcs = new ArrayList<>();

    /** The literals that hold its edges, and the definitions that it is made from. */
    final List<Literal> parts = new ArrayList<>();

    final List<Definition> sources = new ArrayList<>();

    /** The calls that have added edges to it, and those that would have to be run. */
    final List<Statement> calls = new ArrayList<>();

    final List<Statement> unread = new ArrayList<>();

    /** What the code says of all its edges. */
    Optional<Link.Way> way = Optional.empty();

    CodeGraph(String name, int start) {
        this.name = name;
        this.start = start;
    }

    /** The direction that a constructor or a method is named for, as in "nx.DiGraph()" and "addUndirectedEdge". */
    static Optional<Link.Way> wayIn(String code) {
        return TWO_WAY.matcher(code).find()
                ? Optional.of(Link.Way.TWO_WAY)
                : Optional.of(Link.Way.ONE_WAY)
                        .filter(unused -> ONE_WAY.matcher(code).find());
    }

    /** As {@link #wayIn(String)}, from a call's name and its keywords. */
    static Optional<Link.Way> wayIn(Literal call) {
        StringBuilder words = new StringBuilder(call.isGroup() ? call.text() : "").append('(');
        call.forEachEntry((key, value) -> words.append(
                key.text().matches("(?i)(is_?)?directed|create_using") ? " " + key.text() + "=" + value.text() : ""));
        return wayIn(words.toString());
    }

    void add(CodeGraph other) {
        nodes.addAll(other.nodes);
        arcs.addAll(other.arcs);
        parts.addAll(other.parts);
    }

    /**
     * Whether it has enough edges to count as a graph. A single call with numbers does not, since it may draw an arc,
     * or add one edge to those of a loop that cannot be read.
     */
    boolean isFilled() {
        return arcs.size() > 1
                || (arcs.size() == 1
                        && unread.isEmpty()
                        && (arcs.get(0).from().isString()
                                || arcs.get(0).attributes().size() < 2));
    }

    /** Some programs keep the neighbours in one dictionary, and the costs in another by pairs of vertices. */
    void takeCostsFrom(CodeGraph table) {
        Map<List<String>, Map<String, Literal>> costs = new HashMap<>();
        table.arcs.forEach(arc -> costs.put(List.of(arc.to().text(), arc.from().text()), arc.attributes()));
        table.arcs.forEach(arc -> costs.put(List.of(arc.from().text(), arc.to().text()), arc.attributes()));
        Function<Arc, Map<String, Literal>> cost =
                arc -> costs.getOrDefault(List.of(arc.from().text(), arc.to().text()), Map.of());
        if (table.nodes.isEmpty()
                && arcs.stream()
                        .allMatch(arc ->
                                arc.attributes().isEmpty() && !cost.apply(arc).isEmpty())) {
            arcs.replaceAll(arc -> new Arc(arc.from(), arc.to(), cost.apply(arc), arc.way()));
            parts.addAll(table.parts);
            sources.addAll(table.sources);
        }
    }

    /** Whether the other graph is only a list that was passed to this one. */
    boolean includes(CodeGraph other) {
        return other.parts.size() == 1
                && other.calls.isEmpty()
                && other.sources.size() == 1
                && other.start != start
                && sources.size() > 1
                && parts.stream()
                        .anyMatch(part -> part.start() == other.parts.get(0).start());
    }

    /** Whether every edge is written both ways, so that its direction makes no difference. */
    boolean isPaired() {
        Set<List<String>> moves = arcs.stream()
                .map(arc -> List.of(arc.from().text(), arc.to().text()))
                .collect(toSet());
        return moves.stream().allMatch(move -> moves.contains(List.of(move.get(1), move.get(0))));
    }

    Statement firstStatement() {
        return calls.isEmpty() ? sources.get(0).statement : calls.get(0);
    }

    /** Whether a call is sure to run: it is in no loop or condition, other than one that the whole graph is made in. */
    boolean isSureOf(Statement call) {
        return call.controls().isEmpty() || sources.stream().anyMatch(source -> call.follows(source.statement));
    }

    /** The arguments of MATLAB's {@code graph(s, t, weights, names)}. The last two may be left out, and names count from 1. */
    void addMatlabEdges(List<List<Literal>> lists) {
        List<Literal> names = lists.size() > 3 ? lists.get(3) : List.of();
        UnaryOperator<Literal> named =
                end -> end.text().matches("[1-9]\\d{0,5}") && Integer.parseInt(end.text()) <= names.size()
                        ? names.get(Integer.parseInt(end.text()) - 1)
                        : end;
        for (int index = 0; index < lists.get(0).size(); index++) {
            boolean weighted = lists.size() > 2 && index < lists.get(2).size();
            arcs.add(new Arc(
                    named.apply(lists.get(0).get(index)),
                    named.apply(lists.get(1).get(index)),
                    weighted ? Map.of("cost", lists.get(2).get(index)) : Map.of(),
                    Link.Way.UNSTATED));
        }
    }

    void addTo(AttributedGraph graph, SourceText text, Columns columns) {
        nodes.forEach(node -> graph.vertex(node.name().field(text), fields(node.attributes(), text)));
        for (Arc written : kept()) {
            Arc arc = columns.has(Use.COST.id())
                    ? withCost(written, requireNonNull(columns.byRole().get(Use.COST.id())))
                    : written;
            boolean stated = arc.way() == Link.Way.ONE_WAY || arc.way() == Link.Way.TWO_WAY;
            graph.edge(
                    arc.from().field(text),
                    arc.to().field(text),
                    fields(arc.attributes(), text),
                    stated ? arc.way() : way.orElse(arc.way()));
        }
        if (!columns.has(Use.COST.id())
                && arcs.stream()
                        .allMatch(arc -> text.content().startsWith(",", arc.to().end()))) {
            graph.askIfCostIsFirst("cost");
        }
    }

    /** In NetworkX, an edge that is added again takes the place of the first. */
    private Collection<Arc> kept() {
        if (sources.stream().noneMatch(source -> source.value.text().matches("(nx|networkx)\\.(Di)?Graph"))) {
            return arcs;
        }
        Map<Collection<String>, Arc> byEnds = new LinkedHashMap<>();
        for (Arc arc : arcs) {
            List<String> ends = List.of(arc.from().text(), arc.to().text());
            byEnds.merge(
                    way.equals(Optional.of(Link.Way.TWO_WAY)) ? Set.copyOf(ends) : ends,
                    arc,
                    (first, again) -> again.attributes().isEmpty() ? first : again);
        }
        return byEnds.values();
    }

    /** The user's word on the cost: an attribute's name, or its place among the edge's values. */
    private static Arc withCost(Arc arc, String column) {
        Map<String, Literal> given = arc.attributes();
        Literal third = given.getOrDefault("cost", given.get(AttributedGraph.column(3)));
        if (column.equals("1") && third != null) {
            return arc.way() == Link.Way.LISTED
                    ? new Arc(arc.from(), third, Map.of("cost", arc.to()), arc.way())
                    : new Arc(arc.to(), third, Map.of("cost", arc.from()), arc.way());
        }
        Literal cost = column.equals("3") ? third : given.getOrDefault(column, given.get("column " + column));
        if (cost == null && !column.equals(Columns.ABSENT)) {
            throw new InputException("An edge has no value " + Words.quote(column) + " to take as its cost.");
        }
        Map<String, Literal> kept = new LinkedHashMap<>(given);
        kept.keySet().removeIf(key -> !AttributedGraph.qualifiesEdge(key));
        if (cost != null) {
            kept.put("cost", cost);
        }
        return new Arc(arc.from(), arc.to(), kept, arc.way());
    }

    private static Map<String, Field> fields(Map<String, Literal> attributes, SourceText text) {
        Map<String, Field> fields = new LinkedHashMap<>();
        attributes.forEach((key, value) -> fields.put(key, value.field(text)));
        return fields;
    }
}
