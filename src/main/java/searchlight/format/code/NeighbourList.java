package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenEdge;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;

/**
 * Reads what a program gives one vertex: its neighbours, and perhaps its h or its position beside them.
 *
 * @param keys those of the dictionary that the vertex is a key of, if any
 */
record NeighbourList(CodeGraph graph, SourceText source, Value vertex, Set<String> keys) {
    /** Adds the vertex and its edges, and returns whether the value lists neighbours. */
    boolean add(Value given) {
        Map<String, Value> attributes = given.unwrapped().keyed();
        Optional<String> inner = attributes.keySet().stream()
                .filter(key -> !keys.contains(key)
                        && (FieldRole.of(key) == FieldRole.NEIGHBOURS
                                || key.equals("edges")
                                || listsKeys(requireNonNull(attributes.get(key)))))
                .findFirst();
        // As in 'A': Node('A', None, ['B', 'C']).
        Value listed = inner.map(attributes::remove)
                .or(() -> given.values().stream()
                        .filter(each -> EdgeCall.isVertexObject(given) && each.isList() && !each.isPairOfNumbers())
                        .findFirst())
                .orElse(given.unwrapped());
        Map<String, Field> described = inner.isPresent() ? ValueFields.of(attributes, source) : new HashMap<>();
        // Beside a vertex's neighbours, a distance is its distance to the goal.
        Optional.ofNullable(described.get("distance"))
                .filter(Field::isNumber)
                .ifPresent(h -> described.putIfAbsent("h", h));
        graph.written.vertex(vertex.field(source), described);
        if (EdgeCall.isVertexObject(listed)
                && listed.items.size() == 1
                && listed.values().get(0).isSpelledAs(vertex)) {
            return true;
        }
        return listed.isGroup() ? addNeighbours(listed) : listed.text.matches("None|null|nil");
    }

    private boolean addNeighbours(Value listed) {
        List<Value> values = listed.values();
        if (values.stream().noneMatch(Value::isString) || values.stream().noneMatch(Value::isNumber)) {
            return listed.items.stream().allMatch(this::addNeighbour);
        }
        // Among names, a number can only be the cost of the one before it, as in ['B', 3, 'C', 4].
        return values.size() % 2 == 0
                && IntStream.range(0, values.size() / 2)
                        .mapToObj(pair -> values.subList(2 * pair, 2 * pair + 2))
                        .allMatch(pair -> pair.get(0).isString()
                                && pair.get(1).isNumber()
                                && addNeighbour(new Value.Item(
                                        null,
                                        listed.implying(Value.Kind.GROUP, "").holding(pair))));
    }

    private boolean listsKeys(Value list) {
        return list.isList()
                && !list.values().isEmpty()
                && list.values().stream().allMatch(name -> name.isString() && keys.contains(name.text));
    }

    /** A neighbour is written as {@code 'B'}, {@code 'B': 3}, {@code 'B': (3, 7)}, {@code 'B': {'weight': 3}}, {@code ('B', 3)} or {@code {'to': 'B', 'cost': 3}}. */
    private boolean addNeighbour(Value.Item item) {
        Value value = item.value();
        WrittenEdge edge;
        if (item.key() != null) {
            if (!item.key().isWord() || !mayDescribeEdge(value)) {
                return false;
            }
            edge = value.isGroup()
                    ? edge(
                            Stream.concat(Stream.of(item.key()), value.values().stream())
                                    .toList(),
                            value.keyed())
                    : edge(List.of(item.key()), Map.of("cost", value));
        } else if (value.isDictionary()
                && value.keyed().keySet().stream()
                        .noneMatch(key -> !keys.contains(key)
                                && Set.of(FieldRole.TO, FieldRole.NAME).contains(FieldRole.of(key)))) {
            return value.items.stream().allMatch(this::addNeighbour);
        } else if (value.isWord()
                || value.isDictionary()
                || (value.isGroup()
                        && (value.items.size() == 2 || value.items.size() == 3)
                        && value.values().stream().noneMatch(Value::isGroup))) {
            edge = edge(value.isWord() ? List.of(value) : value.values(), value.keyed());
        } else {
            return false;
        }
        graph.edges().add(edge.with("from", vertex.field(source)));
        return true;
    }

    /** Any value but a list or a call of other things than numbers. */
    private static boolean mayDescribeEdge(Value value) {
        return !value.isGroup() || value.values().stream().allMatch(figure -> figure.isNumber() && value.isList());
    }

    private WrittenEdge edge(List<Value> values, Map<String, Value> keyed) {
        return ValueFields.edge(values, keyed, Link.Way.LISTED, source);
    }
}
