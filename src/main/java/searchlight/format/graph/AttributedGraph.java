package searchlight.format.graph;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.Words;

/**
 * Vertices and edges that carry named attributes, as the rows of a table, DOT, GraphML and JSON do. It decides which
 * attribute is the cost, the h, the position and the name.
 */
public final class AttributedGraph {
    private static final Pattern SERIAL_NUMBER = Pattern.compile("(?i)(n|node)?_?\\d+(::n\\d+)*");
    private static final Pattern H_IN_LABEL =
            Pattern.compile("(?i)(?:\\b|\\\\n)h\\s*(?:\\(\\w*\\))?\\s*[=:]\\s*([\\d.]+)");
    private static final Pattern COST_IN_LABEL = Pattern.compile("(?i)^(cost|weight|[cwd])\\s*[=:]\\s*");
    private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|x");
    private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|");
    private static final Pattern ONE_WAY = Pattern.compile("(?i)one.?way|directed|forward|uni\\w*|->|→");
    private static final Pattern TWO_WAY = Pattern.compile("(?i)two.?way|undirected|both.*|bi\\w*|none|<->|↔|--?");

    private static final Pattern CLOSED =
            Pattern.compile("(?i)((is|road|edge)[_ ]?)?(closed|blocked|disabled|impassable|inactive)\\??");
    private static final Pattern OPEN =
            Pattern.compile("(?i)((is|road|edge)[_ ]?)?(open|active|enabled|passable|available)\\??");
    /** Where a word such as "closed" or "one way" speaks of the edge. A label may as well name an action. */
    private static final Pattern REMARK =
            Pattern.compile("(?i).*(type|kind|status|condition|notes?|remarks?|comments?)|column [4-9]");

    private record Item(Field id, Map<String, Field> attributes) {}

    private record Joint(Field from, Field to, Map<String, Field> attributes, Link.Way way) {}

    private final GraphDraft draft;
    private final Map<String, Item> vertices = new LinkedHashMap<>();
    private final List<Joint> edges = new ArrayList<>();
    private final Map<String, FieldRole> roles = new HashMap<>();

    public AttributedGraph(GraphDraft draft) {
        this.draft = draft;
    }

    /** The attribute that stands for a column with no heading, counted from 1. */
    public static String column(int number) {
        return "column " + number;
    }

    /** Whether the attribute may say that an edge is closed, or which way it goes. */
    public static boolean qualifiesEdge(String attribute) {
        return Set.of(FieldRole.DIRECTION, FieldRole.TWO_WAY).contains(FieldRole.of(attribute))
                || Stream.of(CLOSED, OPEN)
                        .anyMatch(words -> words.matcher(attribute).matches());
    }

    /** A vertex that is given again gains the attributes. */
    public void vertex(Field written, Map<String, Field> attributes) {
        Field id = SavedNumbers.name(written);
        draft.ledger().mark(id, Use.NAME);
        attributes.values().forEach(value -> draft.ledger().mark(value, Use.REMARK));
        vertices.computeIfAbsent(id.text(), text -> new Item(id, new LinkedHashMap<>()))
                .attributes()
                .putAll(attributes);
        Graph.checkSize(vertices.size(), 0);
    }

    public void edge(Field from, Field to, Map<String, Field> attributes, Link.Way way) {
        draft.ledger().mark(from, Use.FROM);
        draft.ledger().mark(to, Use.TO);
        edges.add(new Joint(SavedNumbers.name(from), SavedNumbers.name(to), attributes, way));
        Graph.checkSize(0, (edges.size() + 1) / 2);
    }

    /** Puts everything into the draft. */
    public void finish() {
        Map<String, Field> labels = labels();
        Set<String> joined = edges.stream()
                .flatMap(edge -> Stream.of(edge.from().text(), edge.to().text()))
                .collect(toSet());
        for (Item vertex : vertices.values()) {
            Field name = labels.getOrDefault(vertex.id().text(), vertex.id());
            Optional<Field> h = estimate(vertex);
            if (h.isEmpty() || joined.contains(vertex.id().text())) {
                draft.vertex(name);
            }
            h.ifPresent(value -> draft.estimate(name, value));
            place(name, vertex.attributes());
        }
        Optional<String> cost = costAttribute();
        cost.filter(column(3)::equals).ifPresent(this::askIfCostIsFirst);
        for (Joint edge : edges) {
            Field from = labels.getOrDefault(edge.from().text(), edge.from());
            Field to = labels.getOrDefault(edge.to().text(), edge.to());
            if (isClosed(edge)) {
                draft.vertex(from);
                draft.vertex(to);
                edge.attributes().values().forEach(value -> draft.ledger().mark(value, Use.REMARK));
                draft.doubt("The edges that the file marks as closed are left out.");
                continue;
            }
            draft.edge(
                    from,
                    to,
                    cost.map(edge.attributes()::get)
                            .map(value -> value.withText(
                                    COST_IN_LABEL.matcher(value.text()).replaceFirst("")))
                            .orElse(null),
                    way(edge));
        }
    }

    /** An edge is closed with either of its ends. */
    private boolean isClosed(Joint edge) {
        Stream<Map<String, Field>> ends = Stream.of(edge.from(), edge.to())
                .flatMap(end -> Stream.ofNullable(vertices.get(end.text())))
                .map(Item::attributes);
        return Stream.concat(Stream.of(edge.attributes()), ends)
                .flatMap(attributes -> attributes.entrySet().stream())
                .anyMatch(each -> closes(each.getKey(), each.getValue()));
    }

    private static boolean closes(String attribute, Field value) {
        if (CLOSED.matcher(attribute).matches()) {
            return value.matches(YES) || value.matches(CLOSED);
        }
        return OPEN.matcher(attribute).matches()
                ? (value.matches(NO) && !value.isEmpty()) || value.matches(CLOSED)
                : value.matches(CLOSED) && REMARK.matcher(attribute).matches();
    }

    /** Where ends and costs are all bare numbers, only their order tells them apart. The order that names fewer vertices is likelier. */
    public void askIfCostIsFirst(String cost) {
        List<List<String>> taken = new ArrayList<>();
        List<List<String>> other = new ArrayList<>();
        for (Joint edge : edges) {
            Field last = edge.attributes().get(cost);
            if (last == null
                    || !Stream.of(edge.from(), edge.to(), last)
                            .allMatch(part -> part.text().matches("\\d+"))) {
                return;
            }
            taken.add(List.of(edge.from().text(), edge.to().text()));
            other.add(List.of((edge.way() == Link.Way.LISTED ? edge.from() : edge.to()).text(), last.text()));
        }
        boolean fits = other.stream()
                        .filter(ends -> !ends.get(0).equals(ends.get(1)))
                        .distinct()
                        .count()
                == other.size();
        long surplus = taken.stream().flatMap(List::stream).distinct().count()
                - other.stream().flatMap(List::stream).distinct().count();
        if (fits && edges.size() > 1 && surplus > 0) {
            draft.ledger()
                    .ask(
                            edges.get(0).from().placed("The cost of an edge may be its first number or its last."),
                            List.of(
                                    new FileQuestion.Choice(
                                            "Take the first", options -> options.withColumn(Use.COST, "1")),
                                    new FileQuestion.Choice(
                                            "Take the last", options -> options.withColumn(Use.COST, "3"))));
        }
    }

    private FieldRole role(String attribute) {
        return roles.computeIfAbsent(attribute, FieldRole::of);
    }

    private Optional<Field> find(Map<String, Field> attributes, FieldRole role) {
        return attributes.entrySet().stream()
                .filter(entry ->
                        role(entry.getKey()) == role && !entry.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Labels name the vertices where the ids are mere serial numbers, and the labels tell them all apart. */
    private Map<String, Field> labels() {
        Map<String, Field> labels = new HashMap<>();
        for (Item vertex : vertices.values()) {
            find(vertex.attributes(), FieldRole.NAME)
                    .map(label -> label.withText(
                            label.text().replaceFirst("(?s)(\\R|\\\\n).*", "").strip()))
                    .filter(label -> !label.isEmpty() && label.text().length() <= Vertex.LONGEST_NAME)
                    .filter(label -> vertex.id().matches(SERIAL_NUMBER))
                    .ifPresent(label -> labels.put(vertex.id().text(), label));
        }
        return labels.values().stream().map(Field::text).distinct().count() == vertices.size() ? labels : Map.of();
    }

    private Optional<Field> estimate(Item vertex) {
        return find(vertex.attributes(), FieldRole.H)
                .or(() -> vertex.attributes().values().stream()
                        .flatMap(label ->
                                H_IN_LABEL.matcher(label.text()).results().map(h -> label.withText(h.group(1))))
                        .findFirst());
    }

    private void place(Field name, Map<String, Field> attributes) {
        Optional<Field> x = find(attributes, FieldRole.X);
        Optional<Field> y = find(attributes, FieldRole.Y);
        if (x.isPresent() && y.isPresent()) {
            draft.position(name, x.get(), y.get());
        } else {
            find(attributes, FieldRole.POSITION)
                    .ifPresent(both -> draft.position(name, both.read(text -> Position.parse(text.replace("!", "")))));
        }
    }

    /** One that is named like a cost; failing that, a label or any other that holds figures. */
    private Optional<String> costAttribute() {
        List<String> candidates = edges.stream()
                .flatMap(edge -> edge.attributes().keySet().stream())
                .distinct()
                .filter(key -> role(key).isCost() ? values(key).findAny().isPresent() : holdsFigures(key))
                .sorted(Comparator.comparingInt(key -> role(key).ordinal()))
                .toList();
        if (candidates.isEmpty()) {
            values(column(3))
                    .findFirst()
                    .ifPresent(word -> draft.doubt(
                            "The third column holds words, such as " + Words.quote(word) + ", so each edge costs 1."));
            return Optional.empty();
        }
        String cost = candidates.get(0);
        List<String> figures = values(cost).map(Symbol::normalised).toList();
        List<String> rivals = candidates.stream()
                .filter(key -> key.equals(cost)
                        || !values(key).map(Symbol::normalised).toList().equals(figures))
                .filter(key -> role(key) == role(cost))
                .toList();
        if (rivals.size() > 1) {
            draft.ledger()
                    .ask(
                            edges.get(0)
                                    .from()
                                    .placed("The cost could be "
                                            + Words.list(
                                                    rivals.stream()
                                                            .map(AttributedGraph::cited)
                                                            .toList(),
                                                    "or") + "."),
                            rivals.stream()
                                    .map(key -> new FileQuestion.Choice(
                                            "Take " + cited(key),
                                            options -> options.withColumn(Use.COST, key.replaceFirst("^column ", ""))))
                                    .toList());
        }
        candidates.stream()
                .filter(key ->
                        role(key) != role(cost) && (role(cost) != FieldRole.COST || role(key) != FieldRole.OTHER))
                .filter(key -> !values(key).map(Symbol::normalised).toList().equals(figures))
                .findFirst()
                .ifPresent(other -> draft.doubt(
                        "The costs are taken from " + cited(cost) + ", and " + cited(other) + " is left out."));
        return Optional.of(cost);
    }

    private static String cited(String key) {
        return key.matches("column \\d+") ? key : Words.quote(key);
    }

    private boolean holdsFigures(String key) {
        long figures =
                values(key).filter(value -> value.matches("(?s)(.*\\W)?\\d.*")).count();
        return key.matches("(?i)label|column \\d+")
                ? figures > 0
                : role(key) == FieldRole.OTHER && !qualifiesEdge(key) && figures * 2 > edges.size();
    }

    private Stream<String> values(String key) {
        return edges.stream()
                .map(edge -> edge.attributes().get(key))
                .filter(value -> value != null && !value.isEmpty())
                .map(Field::text);
    }

    private Link.Way way(Joint edge) {
        for (Map.Entry<String, Field> attribute : edge.attributes().entrySet()) {
            FieldRole role = role(attribute.getKey());
            Field value = attribute.getValue();
            boolean named = role == FieldRole.DIRECTION || role == FieldRole.TWO_WAY;
            if (named && (value.matches(YES) || value.matches(NO))) {
                draft.ledger().mark(value, Use.ONE_WAY);
                return Link.Way.of(value.matches(YES) == (role == FieldRole.DIRECTION));
            }
            if ((named || attribute.getKey().matches("(?i)type|kind"))
                    && (value.matches(ONE_WAY) || value.matches(TWO_WAY))) {
                return Link.Way.of(value.matches(ONE_WAY));
            }
            if (value.text().matches("(?i)one.?way( only)?")
                    && REMARK.matcher(attribute.getKey()).matches()) {
                return Link.Way.ONE_WAY;
            }
        }
        return edge.way();
    }
}
