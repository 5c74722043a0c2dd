package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.table.MapMargins;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;

/** Reads one value as a graph: a dictionary or a list of each vertex's neighbours, or a list of edges. */
record GraphShapes(CodeGraph graph, SourceText source) {
    private static final Pattern GRAPH_NAME = Pattern.compile("(?i).*gra(ph|fo).*|adj.*|.*_adj.*");
    private static final Pattern EDGES_NAME = Pattern.compile(
            "(?i).*(edge|road|\\barc|_arc|link|connection|flight|route|street|distance)s?(_?list|_?data)?\\w?");

    /** A dictionary with such a key holds a graph, and is not one. */
    private static final Pattern PART_NAME =
            Pattern.compile("adj(acency)?_?([lL]ist)?|vertices|nodes|edges|links|graph");

    /** A maze's cell. A row of them, such as {@code ['X', 'O', 1]}, would otherwise pass for an edge. */
    private static final Pattern CELL = Pattern.compile("(?i)[XOWF]|\\P{L}*|" + MapMargins.CELL_WORDS);

    static boolean isGraphName(String name) {
        return GRAPH_NAME.matcher(name).matches() || EDGES_NAME.matcher(name).matches();
    }

    /** {@code name} is what it is assigned to. */
    static Optional<CodeGraph> of(String name, Value whole, SourceText source) {
        FieldRole role = FieldRole.of(name);
        boolean isOther = role == FieldRole.POSITION
                || (role == FieldRole.H && name.length() > 1 && !isGraphName(name))
                || name.matches("(?i).*(path|locations?|moves|dirs|directions)|grid|visited.*|.*colou?r.*");
        CodeGraph graph = new CodeGraph(name, whole.start);
        if (whole.items.isEmpty() || isOther) {
            return Optional.empty();
        }
        return new GraphShapes(graph, source).add(name, whole) ? Optional.of(graph) : Optional.empty();
    }

    /** As in {@code nx.Graph(roads)}, {@code Graph(nodes, [...])} and MATLAB's {@code digraph(s, t, weights, names)}. */
    static Optional<CodeGraph> builtBy(String name, Value call, SourceText source) {
        if (!call.isCall() || !call.text.matches(name.isEmpty() ? "(Di)?Graph" : "(?i).*graph|sparse")) {
            return Optional.empty();
        }
        List<Value> lists = call.values();
        boolean byEnds = call.text.matches("(di)?graph|sparse")
                && lists.size() > 1
                && lists.get(0).items.size() == lists.get(1).items.size();
        for (Value list : byEnds ? List.of(zipped(call)) : lists) {
            CodeGraph graph = new CodeGraph(name, call.start);
            graph.parts.addAll(byEnds ? lists : List.of());
            if (new GraphShapes(graph, source).add(byEnds ? "edges" : "graph", list)) {
                return Optional.of(graph);
            }
        }
        return Optional.empty();
    }

    /** MATLAB's lists of first ends, second ends and costs, as a list of edges. A fourth list names the vertices, counting from 1. */
    private static Value zipped(Value call) {
        List<List<Value>> lists = call.values().stream().map(Value::values).toList();
        List<Value> names = lists.size() > 3 ? lists.get(3) : List.of();
        Value edges = call.implying(Value.Kind.GROUP, "");
        for (int row = 0; row < lists.get(0).size(); row++) {
            List<Value> edge = new ArrayList<>();
            for (int column = 0;
                    column < Math.min(3, lists.size())
                            && row < lists.get(column).size();
                    column++) {
                int number = lists.get(column).get(row).whole().orElse(0);
                edge.add(
                        column < 2 && number > 0 && number <= names.size()
                                ? names.get(number - 1)
                                : lists.get(column).get(row));
            }
            edges.holding(List.of(call.implying(Value.Kind.GROUP, "").holding(edge)));
        }
        return edges;
    }

    /** Adds the value's edges, and returns whether it is a graph. */
    boolean add(String name, Value whole) {
        boolean named = isGraphName(name) || (whole.isCall() && isGraphName(whole.text));
        Value value = named && joinsCells(whole.unwrapped()) ? whole.unwrapped().withPairsAsNames() : whole.unwrapped();
        graph.parts.add(whole);
        return value.isGroup()
                && (value.isDictionary() ? dictionary(value, named) : list(name, value, named))
                && !graph.edges().isEmpty();
    }

    /** As <code>{(0, 0): [(0, 1)]}</code> does. */
    private static boolean joinsCells(Value value) {
        return value.isDictionary()
                && value.items.stream()
                        .allMatch(item -> requireNonNull(item.key()).isPairOfNumbers()
                                && item.value().isList()
                                && !item.value().isPairOfNumbers());
    }

    private boolean dictionary(Value value, boolean named) {
        Set<String> keys = value.keyed().keySet();
        if (keys.stream().anyMatch(PART_NAME.asMatchPredicate())) {
            return false;
        }
        for (Value.Item item : value.items) {
            Value key = requireNonNull(item.key());
            // As in {('A', 'B'): 3}.
            List<Value> pair = Stream.concat(key.unwrapped().values().stream(), Stream.of(item.value()))
                    .toList();
            boolean fits = key.isWord()
                    ? new NeighbourList(graph, source, key, keys).add(item.value())
                    : pair.size() == 3
                            && item.value().isNumber()
                            && row(key.implying(Value.Kind.GROUP, "").holding(pair));
            if (!fits || graph.edges().size() > 2 * Graph.MOST_EDGES) {
                return fits && named;
            }
        }
        return keysAreVertices(value, named);
    }

    /** Keys are vertices if they also stand among the values, as 'B' does in {@code {'A': ['B'], 'B': []}}. Those of a table of positions do not. */
    private boolean keysAreVertices(Value dictionary, boolean named) {
        List<List<Field>> ends = graph.written.ends();
        if (graph.written.vertexCount() == 0 || ends.isEmpty()) {
            return named || ends.stream().noneMatch(pair -> pair.get(0).isNumber());
        }
        Set<String> keys = dictionary.keyed().keySet();
        long edgesToKeys = ends.stream()
                .filter(pair -> keys.contains(pair.get(1).text())
                        && (named || !pair.get(0).text().equals(pair.get(1).text())))
                .count();
        if (named) {
            List<Field> first = ends.get(0);
            return edgesToKeys > 0 || first.get(0).isNumber() == first.get(1).isNumber();
        }
        boolean hasNegative = ends.stream().anyMatch(pair -> pair.get(1).text().startsWith("-"));
        boolean mayBePositions =
                dictionary.items.stream().map(Value.Item::value).allMatch(Value::isPairOfNumbers);
        boolean isOneSetting = !dictionary.isCall()
                && keys.size() == 1
                && !requireNonNull(dictionary.items.get(0).key()).isString();
        return !isOneSetting && !hasNegative && edgesToKeys >= (mayBePositions ? ends.size() : 1);
    }

    private boolean list(String name, Value value, boolean named) {
        List<Value> rows = value.values().stream().map(Value::unwrapped).toList();
        boolean edgesByName = EDGES_NAME.matcher(name).matches() && !name.matches("(?i).*distance.*");
        if (rows.isEmpty() || !rows.stream().allMatch(Value::isGroup) || (isSquare(rows) && !edgesByName)) {
            return false;
        }
        if (rows.stream().allMatch(GraphShapes::isVertexRecord)) {
            return rows.stream()
                    .allMatch(row -> new NeighbourList(
                                    graph, source, cell(row, FieldRole.NAME).orElseThrow(), Set.of())
                            .add(row));
        }
        return listsByPlace(name, rows, named, edgesByName);
    }

    /** Rows with no vertex of their own: each is an edge, or the neighbours of the vertex that its place numbers. */
    private boolean listsByPlace(String name, List<Value> rows, boolean named, boolean edgesByName) {
        IntSummaryStatistics targets = rows.stream()
                .flatMap(row -> row.values().stream())
                .mapToInt(item ->
                        item.values().stream().findFirst().orElse(item).whole().orElse(-1))
                .summaryStatistics();
        if (named
                && !edgesByName
                && targets.getMin() >= 0
                && targets.getMax() <= rows.size()
                && (areUneven(rows) || isAdjacencyName(name, rows))) {
            int first = targets.getMax() == rows.size() ? 1 : 0;
            return IntStream.range(0, rows.size())
                    .allMatch(index -> new NeighbourList(
                                    graph, source, rows.get(index).implying(Value.Kind.NUMBER, first + index), Set.of())
                            .add(rows.get(index)));
        }
        return rows.stream().allMatch(this::row)
                && (edgesByName || rows.stream().allMatch(Value::isDictionary) || areEdges(rows, named));
    }

    /** As <code>{"name": "A", "neighbours": ["B"]}</code> is. One with a table of estimates inside it would lose them. */
    private static boolean isVertexRecord(Value row) {
        return cell(row, FieldRole.NAME).filter(Value::isWord).isPresent()
                && cell(row, FieldRole.NEIGHBOURS).isPresent()
                && cell(row, FieldRole.H).filter(Value::isGroup).isEmpty();
    }

    private static Optional<Value> cell(Value row, FieldRole role) {
        return row.keyed().entrySet().stream()
                .filter(entry -> FieldRole.of(entry.getKey()) == role)
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A square of plain values is a grid or a matrix. */
    private static boolean isSquare(List<Value> rows) {
        return rows.size() > 1
                && rows.stream()
                        .allMatch(row -> row.values().size() == rows.size()
                                && row.values().stream()
                                        .noneMatch(cell ->
                                                cell.isGroup() || (cell.isString() && !cell.text.equals("inf"))));
    }

    /** Every vertex may have as many neighbours as the next, as in {@code adj = [[1, 2], [0, 3], [0, 3], [1, 2]]}. */
    private static boolean isAdjacencyName(String name, List<Value> rows) {
        return name.matches("(?i)adj(acency)?(_?list)?")
                && IntStream.range(0, rows.size())
                        .allMatch(row -> rows.get(row).values().stream()
                                .noneMatch(cell -> cell.whole().orElse(row) == row));
    }

    /** Whether the rows look like lists of neighbours: they hold groups such as {@code (1, 4)}, or differ in length and repeat no item. */
    private static boolean areUneven(List<Value> rows) {
        boolean nested = rows.stream().flatMap(row -> row.values().stream()).anyMatch(Value::isGroup);
        return nested
                || (rows.stream().map(row -> row.items.size()).distinct().count() > 1
                        && rows.stream()
                                .allMatch(row -> row.values().stream()
                                                .map(cell -> cell.text)
                                                .distinct()
                                                .count()
                                        == row.items.size()));
    }

    /** Adds a row such as {@code ('A', 'B', 3)} or {@code {'from': 'A', 'to': 'B'}}, and returns whether it is one. */
    private boolean row(Value row) {
        boolean hasCost =
                row.keyed().keySet().stream().anyMatch(key -> FieldRole.of(key).isCost());
        Stream<Value> headed = ValueFields.flattened(row.keyed()).entrySet().stream()
                .filter(cell -> Set.of(FieldRole.FROM, FieldRole.TO).contains(FieldRole.of(cell.getKey()))
                        || (hasCost && cell.getKey().matches("(?i).*(node|vertex|city).+|.+(node|vertex|city)")))
                .map(Map.Entry::getValue);
        List<Value> values = row.values().stream()
                .map(cell -> EdgeCall.isVertexObject(cell) ? cell.values().get(0) : cell)
                .toList();
        List<Value> cells = Stream.concat(headed, values.stream()).toList();
        boolean isEdge = cells.size() > 1
                && cells.size() < 5
                && cells.get(0).isWord()
                && cells.get(1).isWord();
        if (isEdge) {
            Link.Way way = row.text.equalsIgnoreCase("arc") ? Link.Way.ONE_WAY : Link.Way.UNSTATED;
            graph.edges().add(ValueFields.edge(values, row.keyed(), way, source));
        }
        return isEdge;
    }

    /** Where the list is not named as edges, its rows must share vertices, and not be a maze's cells or a list of positions. */
    private boolean areEdges(List<Value> rows, boolean named) {
        List<List<Field>> ends = graph.written.ends();
        List<Field> names = ends.stream().flatMap(List::stream).toList();
        long strings = rows.stream()
                .flatMap(row -> row.values().stream())
                .filter(Value::isString)
                .count();
        boolean lettered = names.stream().filter(name -> name.matches(CELL)).count() * 2 < names.size()
                && (named ? strings >= names.size() : strings == names.size());
        boolean different = ends.stream()
                        .map(pair -> pair.get(0).text() + " " + pair.get(1).text())
                        .distinct()
                        .count()
                == ends.size();
        return named
                ? lettered || (different && rows.stream().allMatch(row -> row.items.size() < 4))
                : lettered && WrittenGraph.hangTogether(ends);
    }
}
