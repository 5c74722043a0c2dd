package searchlight.format.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.Link;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;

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

    /** The literals that it is made of, which are therefore nothing else. */
    final List<Literal> parts = new ArrayList<>();

    final List<Supplier<String>> doubts = new ArrayList<>();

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

    /** One call with numbers is as often a drawing's arc, or an odd edge beside those that a loop adds. */
    boolean isFilled() {
        return arcs.size() > 1
                || (arcs.size() == 1
                        && doubts.isEmpty()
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
        }
    }

    boolean contains(int offset) {
        return parts.stream().anyMatch(part -> part.contains(offset));
    }

    void addTo(AttributedGraph graph, SourceText text) {
        nodes.forEach(node -> graph.vertex(node.name().field(text), fields(node.attributes(), text)));
        for (Arc arc : arcs) {
            boolean stated = arc.way() == Link.Way.ONE_WAY || arc.way() == Link.Way.TWO_WAY;
            graph.edge(
                    arc.from().field(text),
                    arc.to().field(text),
                    fields(arc.attributes(), text),
                    stated ? arc.way() : way.orElse(arc.way()));
        }
        if (arcs.stream()
                .allMatch(arc -> text.content().startsWith(",", arc.to().end()))) {
            graph.doubtCostFirst("cost");
        }
    }

    private static Map<String, Field> fields(Map<String, Literal> attributes, SourceText text) {
        Map<String, Field> fields = new LinkedHashMap<>();
        attributes.forEach((key, value) -> fields.put(key, value.field(text)));
        return fields;
    }
}
