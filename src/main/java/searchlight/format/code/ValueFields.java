package searchlight.format.code;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenEdge;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;

/** Turns a program's values into the fields of a vertex or an edge, as a table's cells would give them. */
final class ValueFields {
    private ValueFields() {}

    static Map<String, Field> of(Map<String, Value> attributes, SourceText source) {
        Map<String, Field> fields = new LinkedHashMap<>();
        flattened(attributes).forEach((key, value) -> fields.put(key, value.field(source)));
        return fields;
    }

    /** Many formats keep an edge's cost one level down, as in {@code "attributes": {"weight": 2}}. */
    static Map<String, Value> flattened(Map<String, Value> attributes) {
        Map<String, Value> flat = new LinkedHashMap<>();
        attributes.forEach((key, value) -> {
            if (value.isDictionary() && key.matches("attributes|attrs|data|metadata|properties|props")) {
                flattened(value.keyed()).forEach(flat::putIfAbsent);
            } else {
                flat.put(key, value);
            }
        });
        return flat;
    }

    /** An edge with a cell for each value. The entries of a dictionary among them, as in {@code ('A', 'B', {'weight': 3})}, are cells too. */
    static WrittenEdge edge(List<Value> values, Map<String, Value> keyed, Link.Way way, SourceText source) {
        WrittenEdge edge = new WrittenEdge(way);
        values.stream().filter(value -> !value.isGroup()).forEach(value -> edge.with("", value.field(source)));
        Stream.concat(values.stream().map(Value::keyed), Stream.of(keyed))
                .forEach(attributes -> of(attributes, source).forEach(edge::with));
        return edge;
    }
}
