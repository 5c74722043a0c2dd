package searchlight.format.graph;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;

/**
 * A graph's vertices and edges with all that the file says of them, before it is decided what any of that means. Tables,
 * source code, DOT and GraphML are each brought to this form, so that a heading means the same in all of them.
 */
public final class WrittenGraph {
    private static final Pattern SERIAL_NUMBER = Pattern.compile("(?i)(n|node)?_?\\d+(::n\\d+)*");
    private static final Pattern H_IN_LABEL =
            Pattern.compile("(?i)(?:\\b|\\\\n)h\\s*(?:\\(\\w*\\))?\\s*[=:]\\s*([\\d.]+)");
    private static final Pattern COST_IN_LABEL = Pattern.compile("(?i)^(cost|weight|[cwd])\\s*[=:]\\s*");
    /** Such as #REF! */
    public static final Pattern SHEET_ERROR = Pattern.compile("#[A-Z/0]+[!?]|#N/A");

    private static final Pattern YES =
            Pattern.compile("(?i)y|yes|true|1|x|wahr|vrai|verdadero|verdadeiro|vero|ja|oui|s[ií]|sim");
    private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|falsch|faux|falso|nein|non");
    private static final Pattern BACKWARDS = Pattern.compile("(?i)-1|<-|←|back(wards?)?|reversed?");
    private static final Pattern ONE_WAY = Pattern.compile("(?i)one.?way( only)?|directed");
    private static final Pattern TWO_WAY = Pattern.compile("(?i)two.?way|undirected|both.ways|bidirectional");
    private static final Pattern CLOSED = Pattern.compile("(?i)((road|edge|link|street|bridge|temporarily) )?("
            + FieldRole.CLOSED_WORDS + ")( for (repairs?|maintenance|works?|construction))?");

    private record Node(Field id, Map<String, Field> attributes) {}

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<WrittenEdge> edges = new ArrayList<>();

    /** A vertex that is given again gains the attributes. */
    public void vertex(Field written, Map<String, Field> attributes) {
        Field id = SavedNumbers.name(written);
        nodes.computeIfAbsent(id.text(), text -> new Node(id, new LinkedHashMap<>()))
                .attributes()
                .putAll(attributes);
    }

    public int vertexCount() {
        return nodes.size();
    }

    /** In the order written. The caller may add to them. */
    public List<WrittenEdge> edges() {
        return edges;
    }

    /** The two ends of each edge, as they are read where the user names no column. */
    public List<List<Field>> ends() {
        Function<WrittenEdge, EdgeColumns> columns = columns(Columns.NONE, table -> {});
        return edges.stream().map(edge -> columns.apply(edge).ends(edge)).toList();
    }

    /** The cost of each edge, likewise. It is empty where the edge has none. */
    public List<Field> costs() {
        Function<WrittenEdge, EdgeColumns> columns = columns(Columns.NONE, table -> {});
        return edges.stream().map(edge -> columns.apply(edge).cost(edge)).toList();
    }

    /** Whether pairs are like a graph's edges, and not like cells or positions: mostly different pairs of different vertices, which come back. */
    public static boolean hangTogether(List<List<Field>> ends) {
        List<List<String>> pairs = ends.stream()
                .map(pair -> List.of(pair.get(0).text(), pair.get(1).text()))
                .toList();
        long different = pairs.stream()
                .filter(pair -> !pair.get(0).equals(pair.get(1)))
                .distinct()
                .count();
        long vertices = pairs.stream().flatMap(List::stream).distinct().count();
        return different >= 0.8 * pairs.size()
                && vertices <= Math.min(different + 2, Math.max(3, 2L * pairs.size() - 2));
    }

    /** Edges that begin with the same heading make one table. */
    private Function<WrittenEdge, EdgeColumns> columns(Columns chosen, Consumer<EdgeColumns> onEachTable) {
        Function<WrittenEdge, String> tableOf =
                edge -> edge.cells().keySet().iterator().next() + (edge.way() == Link.Way.LISTED);
        Map<String, EdgeColumns> tables = edges.stream()
                .collect(groupingBy(
                        tableOf,
                        LinkedHashMap::new,
                        collectingAndThen(toList(), rows -> new EdgeColumns(rows, chosen))));
        tables.values().forEach(onEachTable);
        return edge -> requireNonNull(tables.get(tableOf.apply(edge)));
    }

    public void addTo(GraphDraft draft, Columns chosen) {
        Function<WrittenEdge, EdgeColumns> columns =
                columns(chosen, table -> new ColumnQuestions(table, draft).account());
        Map<String, Field> labels = labels();
        Set<String> joined = edges.stream()
                .flatMap(edge -> columns.apply(edge).ends(edge).stream())
                .map(Field::text)
                .collect(toSet());
        for (Node node : nodes.values()) {
            draft.ledger().mark(node.id(), Use.NAME);
            addNode(
                    labels.getOrDefault(node.id().text(), node.id()),
                    node,
                    joined.contains(node.id().text()),
                    draft);
        }
        edges.forEach(edge -> addEdge(edge, columns.apply(edge), labels, draft));
    }

    /** Labels name the vertices where the ids are mere serial numbers, and the labels tell them all apart. */
    private Map<String, Field> labels() {
        Map<String, Field> labels = new HashMap<>();
        nodes.forEach((id, node) -> find(node, FieldRole.NAME)
                .map(label -> label.withText(
                        label.text().replaceFirst("(?s)(\\R|\\\\n).*", "").strip()))
                .filter(label -> !label.isEmpty()
                        && label.text().length() <= Vertex.LONGEST_NAME
                        && node.id().matches(SERIAL_NUMBER))
                .ifPresent(label -> labels.put(id, label)));
        return labels.values().stream().map(Field::text).distinct().count() == nodes.size() ? labels : Map.of();
    }

    private static Optional<Field> find(Node node, FieldRole role) {
        return node.attributes().entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty() && FieldRole.of(entry.getKey()) == role)
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A name that only has an h is no vertex, since it may be a misspelling of one. */
    private static void addNode(Field name, Node node, boolean isJoined, GraphDraft draft) {
        Collection<Field> values = node.attributes().values();
        values.forEach(value -> draft.ledger().mark(value, Use.REMARK));
        Stream<Field> inLabels = values.stream()
                .flatMap(label -> H_IN_LABEL.matcher(label.text()).results().map(h -> label.withText(h.group(1))));
        Optional<Field> h = find(node, FieldRole.H).or(inLabels::findFirst);
        if (h.isEmpty() || isJoined) {
            draft.vertex(name);
        }
        h.ifPresent(value -> draft.estimate(name, value));
        node.attributes().forEach((key, value) -> {
            // As in "start": true and in "type": "goal".
            String role = value.matches(YES) ? key : key.matches("(?i)type|role|kind") ? value.text() : "";
            if (role.matches("(?i)(is.?)?(start|initial)")) {
                draft.start(name);
            } else if (role.matches("(?i)(is.?)?(goal|end|target)")) {
                draft.goal(name);
            }
        });
        find(node, FieldRole.X).ifPresent(x -> find(node, FieldRole.Y).ifPresent(y -> draft.position(name, x, y)));
        if (find(node, FieldRole.X).isEmpty()) {
            find(node, FieldRole.POSITION)
                    .ifPresent(both -> draft.position(name, both.read(text -> Position.parse(text.replace("!", "")))));
        }
    }

    private void addEdge(WrittenEdge edge, EdgeColumns columns, Map<String, Field> labels, GraphDraft draft) {
        edge.cells().values().forEach(cell -> draft.ledger().mark(cell, Use.REMARK));
        List<Field> ends = columns.ends(edge);
        Field from = labels.getOrDefault(ends.get(0).text(), ends.get(0));
        Field to = labels.getOrDefault(ends.get(1).text(), ends.get(1));
        Field cost = columns.cost(edge);
        if (to.isEmpty() && cost.isEmpty() && (from.isEmpty() || columns.listsNeighbours())) {
            return;
        }
        if (from.isEmpty() || to.isEmpty()) {
            throw from.error("An edge needs both its ends, and this row lacks one.");
        }
        List<Map.Entry<FieldRole, Field>> remarks = columns.remarks(edge);
        Stream<Map.Entry<FieldRole, Field>> ofEnds = ends.stream()
                .flatMap(end -> Stream.ofNullable(nodes.get(end.text())))
                .flatMap(node -> node.attributes().entrySet().stream())
                .map(attribute -> Map.entry(FieldRole.of(attribute.getKey()), attribute.getValue()));
        List<Field> closing = Stream.concat(remarks.stream(), ofEnds)
                .filter(remark -> closes(remark.getKey(), remark.getValue()))
                .map(Map.Entry::getValue)
                .toList();
        Optional<Field> back = columns.back.map(edge::cell);
        if (cost.matches(GraphDraft.INFINITE) || !closing.isEmpty()) {
            back.filter(price -> closing.isEmpty()).ifPresent(price -> addWayBack(from, to, price, draft));
            closing.forEach(word -> draft.ledger().mark(word, Use.SETTING));
            draft.vertex(from);
            draft.vertex(to);
            draft.doubt("The edges that the file marks as closed are left out.");
            return;
        }
        Link.Way way = remarks.stream()
                .flatMap(remark -> way(remark.getKey(), remark.getValue()).stream())
                .findFirst()
                .orElse(edge.way());
        Field amount = cost.withText(COST_IN_LABEL.matcher(cost.text()).replaceFirst(""));
        if (back.isPresent()) {
            draft.edge(from, to, amount, Link.Way.ONE_WAY);
            addWayBack(from, to, back.get(), draft);
        } else if (remarks.stream()
                .anyMatch(remark -> remark.getKey() == FieldRole.DIRECTION
                        && remark.getValue().matches(BACKWARDS))) {
            draft.edge(to, from, amount, Link.Way.ONE_WAY);
        } else {
            draft.edge(from, to, amount, way);
        }
    }

    private static void addWayBack(Field from, Field to, Field cost, GraphDraft draft) {
        if (!cost.isEmpty()
                && !cost.matches(GraphDraft.INFINITE)
                && !cost.text().startsWith("-")) {
            draft.edge(to, from, cost, Link.Way.ONE_WAY);
        }
    }

    private static boolean closes(FieldRole role, Field value) {
        return (role == FieldRole.CLOSED && value.matches(YES))
                || (role == FieldRole.OPEN && value.matches(NO))
                || (role != FieldRole.NAME && value.matches(CLOSED));
    }

    /** Whether a cell under a heading such as "direction" is understood. */
    static boolean givesWay(Field value) {
        return way(FieldRole.DIRECTION, value).isPresent() || value.matches(BACKWARDS);
    }

    /** Words such as "one way" count in any column. Yes, no and shorter words count under a heading such as "directed". */
    private static Optional<Link.Way> way(FieldRole role, Field value) {
        boolean headed = role == FieldRole.DIRECTION || role == FieldRole.TWO_WAY;
        if (headed && (value.isEmpty() || value.matches(YES) || value.matches(NO))) {
            return Optional.of(Link.Way.of(value.matches(YES) == (role == FieldRole.DIRECTION)));
        }
        if (value.matches(ONE_WAY) || (headed && value.text().matches("(?i)forward|uni\\w*|to|->|→"))) {
            return Optional.of(Link.Way.ONE_WAY);
        }
        boolean twoWay = value.matches(TWO_WAY) || (headed && value.text().matches("(?i)both.*|bi\\w*|none|<->|↔|--?"));
        return twoWay ? Optional.of(Link.Way.TWO_WAY) : Optional.empty();
    }
}
