package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.table.MapMargins;

/** Tells whether one literal is a graph: a dictionary or a list of each vertex's neighbours, or a list of edges. */
final class GraphShapes {
    private static final Pattern GRAPH_NAME = Pattern.compile("(?i).*graph.*|adj.*|.*_adj.*");
    private static final Pattern EDGES_NAME = Pattern.compile(
            "(?i).*(edge|road|\\barc|_arc|link|connection|flight|route|street|distance)s?(_?list|_?data)?\\w?");

    private static final Pattern NO_VALUE = Pattern.compile("None|null|nil");

    /** A row of a maze may be two letters and a digit too. */
    private static final Pattern CELL = Pattern.compile("(?i)[XOWF]|\\P{L}*|" + MapMargins.CELL_WORDS);

    private final CodeGraph graph;
    private final boolean named;

    private GraphShapes(String name, Literal whole) {
        graph = new CodeGraph(name, whole.start());
        graph.parts.add(whole);
        named = isGraphName(name) || isGraphName(whole.isGroup() ? whole.text() : "");
    }

    static boolean isGraphName(String name) {
        return GRAPH_NAME.matcher(name).matches() || EDGES_NAME.matcher(name).matches();
    }

    /** {@code name} is what it is assigned to, or the method that it is passed to. */
    static Optional<CodeGraph> of(String name, Literal whole) {
        Literal value = whole.unwrapped();
        FieldRole role = FieldRole.of(name);
        if (!value.isGroup()
                || value.items().isEmpty()
                || role == FieldRole.POSITION
                || (role == FieldRole.H && name.length() > 1 && !isGraphName(name))
                || name.matches("(?i).*(path|locations?|moves|dirs|directions)")) {
            return Optional.empty();
        }
        GraphShapes shapes = new GraphShapes(name, whole);
        boolean found = value.isDictionary() ? shapes.dictionary(value) : shapes.list(name, value);
        return found && !shapes.graph.arcs.isEmpty() ? Optional.of(shapes.graph) : Optional.empty();
    }

    private boolean dictionary(Literal value) {
        Set<String> keys = value.keyed().keySet();
        for (Literal.Item item : value.items()) {
            Literal key = requireNonNull(item.key());
            if (!(key.isGroup() ? pairKey(key, item.value()) : key.isWord() && neighbours(key, item.value(), keys))) {
                return false;
            }
        }
        if (graph.nodes.isEmpty()) {
            return named || graph.arcs.stream().allMatch(arc -> arc.from().isString());
        }
        return hasVerticesForKeys(value, keys);
    }

    /**
     * Whether a dictionary's keys are vertices, which they are if they also appear among its values. In a dictionary of
     * maps by name, or of positions, few do.
     */
    private boolean hasVerticesForKeys(Literal value, Set<String> keys) {
        boolean inBraces = value.text().isEmpty();
        boolean positions = inBraces
                && value.items().stream()
                        .map(Literal.Item::value)
                        .allMatch(pair -> pair.values().size() == 2
                                && pair.values().stream().allMatch(Literal::isNumber));
        List<CodeGraph.Arc> inward = graph.arcs.stream()
                .filter(arc -> keys.contains(arc.to().text()))
                .toList();
        boolean variables =
                inBraces && keys.size() == 1 && !graph.nodes.get(0).name().isString();
        boolean mixed = graph.arcs.stream()
                .anyMatch(arc -> (arc.from().isString()
                                ? arc.to().isNumber()
                                : arc.from().isNumber() && arc.to().isString())
                        && !keys.contains(arc.to().text()));
        return !mixed
                && (named || (!variables && !inward.isEmpty() && (!positions || inward.size() == graph.arcs.size())));
    }

    /** As in {@code {('A', 'B'): 3}}. */
    private boolean pairKey(Literal key, Literal cost) {
        List<Literal> ends = key.unwrapped().values();
        if (ends.size() != 2 || !ends.stream().allMatch(Literal::isWord) || !cost.isNumber()) {
            return false;
        }
        return graph.arcs.add(
                new CodeGraph.Arc(ends.get(0), ends.get(1), attributes(List.of(cost), Map.of()), Link.Way.UNSTATED));
    }

    private boolean neighbours(Literal vertex, Literal given, Set<String> keys) {
        Literal listed = given.unwrapped();
        Map<String, Literal> attributes = new LinkedHashMap<>(listed.keyed());
        Optional<String> inner = attributes.keySet().stream()
                .filter(key ->
                        !keys.contains(key) && (FieldRole.of(key) == FieldRole.NEIGHBOURS || key.equals("edges")))
                .findFirst();
        listed = inner.map(attributes::remove).orElse(listed);
        graph.nodes.add(new CodeGraph.Node(vertex, inner.isPresent() ? attributes : Map.of()));
        if (!listed.isGroup()) {
            return NO_VALUE.matcher(listed.text()).matches();
        }
        List<Literal> values = listed.values();
        if (values.size() == 2 && values.get(0).isString() && values.get(1).isNumber()) {
            return neighbour(vertex, new Literal.Item(null, listed), keys);
        }
        return listed.items().stream().allMatch(item -> neighbour(vertex, item, keys));
    }

    private boolean neighbour(Literal vertex, Literal.Item item, Set<String> keys) {
        Literal value = item.value();
        if (item.key() != null) {
            boolean fits =
                    item.key().isWord() && (!value.isGroup() || value.items().isEmpty() || value.isDictionary());
            return fits && listed(vertex, item.key(), value.isGroup() ? value.keyed() : Map.of("cost", value));
        }
        if (value.isWord()) {
            return listed(vertex, value, Map.of());
        }
        if (value.isDictionary()) {
            Map<String, Literal> attributes = value.keyed();
            Optional<String> target = key(attributes, FieldRole.TO)
                    .or(() -> key(attributes, FieldRole.NAME))
                    .filter(key -> !keys.contains(key));
            return target.isPresent()
                    ? listed(vertex, requireNonNull(attributes.remove(target.get())), attributes)
                    : value.items().stream().allMatch(each -> neighbour(vertex, each, keys));
        }
        List<Literal> rest = new ArrayList<>(value.values());
        if (rest.size() < 2 || rest.size() > 3 || rest.stream().anyMatch(Literal::isGroup)) {
            return false;
        }
        // Code that keeps pairs in a heap puts the cost first, and an action may come before the neighbour.
        Literal target = rest.stream()
                .filter(each -> each.isString() && keys.contains(each.text()))
                .findFirst()
                .or(() -> rest.stream().filter(Literal::isString).findFirst())
                .orElse(rest.get(0));
        rest.remove(target);
        return listed(vertex, target, attributes(rest, Map.of()));
    }

    private boolean listed(Literal from, Literal to, Map<String, Literal> attributes) {
        return to.isWord()
                && graph.arcs.add(new CodeGraph.Arc(from, to, new LinkedHashMap<>(attributes), Link.Way.LISTED));
    }

    private static Optional<String> key(Map<String, Literal> attributes, FieldRole role) {
        return attributes.keySet().stream()
                .filter(key -> FieldRole.of(key) == role)
                .findFirst();
    }

    /** What follows an edge's ends: a lone value is its cost, and a dictionary holds its attributes. */
    static Map<String, Literal> attributes(List<Literal> rest, Map<String, Literal> keyed) {
        Map<String, Literal> attributes = new LinkedHashMap<>(keyed);
        List<Literal> figures = rest.stream()
                .filter(value -> !value.isGroup() && !value.text().matches("(?i)true|false"))
                .toList();
        for (Literal value : rest) {
            if (value.isDictionary()) {
                attributes.putAll(value.keyed());
            } else if (figures.contains(value)) {
                attributes.put(
                        figures.size() == 1
                                        && (!value.isString() || value.text().matches(".*\\d.*"))
                                ? "cost"
                                : AttributedGraph.column(figures.indexOf(value) + 3),
                        value);
            }
        }
        return attributes;
    }

    private boolean list(String name, Literal value) {
        List<Literal> rows = value.values().stream().map(Literal::unwrapped).toList();
        if (rows.isEmpty() || !rows.stream().allMatch(Literal::isGroup)) {
            return false;
        }
        boolean edgesByName =
                EDGES_NAME.matcher(name).matches() && !name.matches("(?i).*distance.*") || name.contains("edges_from");
        if (isSquare(rows) && !edgesByName) {
            return false;
        }
        if (!edgesByName && named && areNeighboursByIndex(rows)) {
            int first = targetsIn(rows).anyMatch(index -> index == rows.size()) ? 1 : 0;
            return IntStream.range(0, rows.size())
                    .allMatch(index -> neighbours(
                            Literal.implied(Literal.Kind.NUMBER, Integer.toString(first + index), rows.get(index)),
                            rows.get(index),
                            Set.of()));
        }
        boolean records = rows.stream().allMatch(Literal::isDictionary);
        return rows.stream().allMatch(this::edge) && (edgesByName || records || isConnected());
    }

    /**
     * Whether the rows are a square of plain values, which makes them a grid or a matrix and not lists of neighbours.
     */
    private static boolean isSquare(List<Literal> rows) {
        return rows.size() > 1
                && rows.stream().allMatch(row -> row.values().size() == rows.size())
                && rows.stream()
                        .flatMap(row -> row.values().stream())
                        .noneMatch(cell -> cell.isGroup()
                                || (cell.isString() && !cell.text().equals("inf")));
    }

    /** Row i lists the neighbours of vertex i. Three numbers in every row are rather edges with costs. */
    private static boolean areNeighboursByIndex(List<Literal> rows) {
        boolean nested = rows.stream().flatMap(row -> row.values().stream()).anyMatch(Literal::isGroup);
        boolean ragged =
                rows.stream().map(row -> row.values().size()).distinct().count() > 1;
        return (nested || ragged)
                && targetsIn(rows).allMatch(index -> index >= 0 && index <= rows.size())
                && rows.stream()
                        .allMatch(row -> row.values().stream()
                                        .map(Literal::text)
                                        .filter(text -> !text.isEmpty())
                                        .distinct()
                                        .count()
                                == row.values().stream().filter(Literal::isWord).count());
    }

    private static IntStream targetsIn(List<Literal> rows) {
        return rows.stream()
                .flatMap(row -> row.values().stream())
                .map(item -> item.values().isEmpty() ? item : item.values().get(0))
                .mapToInt(item ->
                        item.isNumber() && item.text().matches("\\d{1,6}") ? Integer.parseInt(item.text()) : -1);
    }

    private boolean edge(Literal row) {
        Map<String, Literal> keyed = row.keyed();
        List<Literal> values = new ArrayList<>(row.values());
        key(keyed, FieldRole.TO).map(keyed::remove).ifPresent(to -> values.add(Math.min(1, values.size()), to));
        key(keyed, FieldRole.FROM).map(keyed::remove).ifPresent(from -> values.add(0, from));
        if (values.size() == 3
                && values.get(0).isNumber()
                && values.get(2).isString()
                && values.get(1).isString()) {
            Collections.rotate(values, -1);
        }
        if (values.size() < 2
                || values.size() > 4
                || !values.get(0).isWord()
                || !values.get(1).isWord()
                || (values.get(0).isNumber() != values.get(1).isNumber()
                        && (!named || values.get(0).isName()))) {
            return false;
        }
        Link.Way way = row.text().equalsIgnoreCase("arc") ? Link.Way.ONE_WAY : Link.Way.UNSTATED;
        return graph.arcs.add(new CodeGraph.Arc(
                values.get(0), values.get(1), attributes(values.subList(2, values.size()), keyed), way));
    }

    /** Whether the pairs are of vertices that come back, and not a maze's cells or a list of positions. */
    private boolean isConnected() {
        List<Literal> ends = graph.arcs.stream()
                .flatMap(arc -> Stream.of(arc.from(), arc.to()))
                .toList();
        long loops = graph.arcs.stream()
                .filter(arc -> arc.from().text().equals(arc.to().text()))
                .count();
        boolean costs = graph.arcs.stream()
                .allMatch(arc -> arc.attributes().values().stream().noneMatch(Literal::isString) || named);
        boolean lettered = ends.stream().allMatch(Literal::isString)
                && ends.stream()
                                        .filter(end -> CELL.matcher(end.text()).matches())
                                        .count()
                                * 2
                        < ends.size();
        boolean numbered = named
                && graph.arcs.stream().allMatch(arc -> arc.attributes().size() < 2)
                && graph.arcs.stream()
                                .map(arc -> arc.from().text() + " " + arc.to().text())
                                .distinct()
                                .count()
                        == graph.arcs.size();
        return (lettered || numbered)
                && costs
                && loops * 4 <= graph.arcs.size()
                && (named
                        || ends.stream().map(Literal::text).distinct().count()
                                <= Math.min(graph.arcs.size() + 2, ends.size() - 1));
    }
}
