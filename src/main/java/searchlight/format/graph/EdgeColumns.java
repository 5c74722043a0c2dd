package searchlight.format.graph;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/**
 * Decides which of a table's columns are the edges' ends and which is their cost, whether the table is rows of text, tuples in
 * source code or attributes in a drawing. The user's word comes first, then a column's heading, then its cells and its place.
 */
final class EdgeColumns {
    private static final Pattern NUMBERING = Pattern.compile("(?i)(edge.?)?id|no\\.?|edge");
    private static final Pattern WAY_BACK =
            Pattern.compile("(?i)(back(ward)?|reverse|return).?(cost|weight)|(cost|weight).?(back|reverse)|back");
    private static final Pattern HAS_FIGURE = Pattern.compile("(?s)(.*\\W)?\\d.*");

    final List<WrittenEdge> edges;
    final Columns chosen;
    private final Map<String, FieldRole> roles = new LinkedHashMap<>();
    final List<String> keys;
    final List<String> headings;
    final String from;
    final String to;

    /** Those that could be the cost, the likeliest first. */
    final List<String> costs;

    /** A column such as "reverse_cost", in which an empty cell or a negative number means no way back. */
    final Optional<String> back;

    EdgeColumns(List<WrittenEdge> edges, Columns chosen) {
        this.edges = edges;
        this.chosen = chosen;
        edges.forEach(edge -> edge.cells().keySet().forEach(key -> roles.computeIfAbsent(key, FieldRole::of)));
        keys = List.copyOf(roles.keySet());
        headings =
                keys.stream().map(key -> WrittenEdge.isUnheaded(key) ? "" : key).toList();
        for (Use use : List.of(Use.FROM, Use.TO, Use.COST, Use.ONE_WAY)) {
            if (chosen.has(use.id())) {
                FieldRole role = FieldRole.of(use.id());
                roles.replaceAll((key, other) -> other == role ? FieldRole.OTHER : other);
                chosen.find(use.id(), headings).ifPresent(column -> roles.put(keys.get(column), role));
            }
        }
        from = end(FieldRole.FROM, "");
        to = end(FieldRole.TO, from);
        // With three unheaded columns, --column h=2 refers to the table of vertices.
        chosen.find(Use.H.id(), headings).stream()
                .mapToObj(keys::get)
                .filter(key -> !isEnd(key) && (keys.size() > 3 || !WrittenEdge.isUnheaded(key)))
                .forEach(key -> roles.put(key, FieldRole.H));
        List<String> priced = keys.stream()
                .filter(this::mayBeCost)
                .sorted(Comparator.comparing(this::role))
                .toList();
        back = priced.stream()
                .filter(key -> priced.size() > 1
                        && WAY_BACK.matcher(key).matches()
                        && !cells(key).allMatch(flag -> flag.text().matches("[01]")))
                .filter(key -> !roles.containsValue(FieldRole.DIRECTION) && !roles.containsValue(FieldRole.TWO_WAY))
                .findFirst();
        costs = priced.stream().filter(key -> !back.equals(Optional.of(key))).toList();
    }

    FieldRole role(String key) {
        return roles.getOrDefault(key, FieldRole.OTHER);
    }

    /** With no heading to go by, "1,Mill,Ford,4" joins Mill and Ford, and a neighbour written as (3, 'B') is B. */
    private String end(FieldRole end, String otherEnd) {
        List<String> others = keys.stream().filter(key -> !key.equals(otherEnd)).toList();
        List<String> free = others.stream()
                .filter(key -> role(key).mayName()
                        && !NUMBERING.matcher(key).matches()
                        && cells(key).findAny().isPresent())
                .toList();
        List<String> named = free.stream().filter(this::holdsNames).toList();
        boolean numberFirst = free.size() > 1
                && named.contains(free.get(1))
                && (otherEnd.isEmpty() ? named.size() > 1 : holdsNames(otherEnd));
        return Stream.of(
                        others.stream().filter(key -> role(key) == end),
                        named.stream().filter(key -> shareValues(otherEnd, key)),
                        numberFirst && cells(free.get(0)).allMatch(Field::isNumber) ? named.stream() : free.stream(),
                        others.stream())
                .flatMap(likeliest -> likeliest)
                .findFirst()
                .orElse(otherEnd);
    }

    private boolean mayBeCost(String key) {
        if (isEnd(key) || chosen.has(Use.COST.id())) {
            return !isEnd(key) && role(key) == FieldRole.COST;
        }
        long figures = cells(key)
                .filter(cell -> cell.matches(HAS_FIGURE) || role(key).isCost())
                .count();
        if (WrittenEdge.isUnheaded(key)) {
            return figures > 0 && role(key) == FieldRole.OTHER && !numbersRows(key);
        }
        return role(key).isCost() || key.matches("(?i)(edge.?)?label")
                ? figures > 0
                : role(key) == FieldRole.OTHER && figures * 2 > edges.size();
    }

    private boolean numbersRows(String key) {
        return key.equals(keys.get(0))
                && keys.size() > 3
                && Field.countUp(edges.stream().map(edge -> edge.cell(key)).toList());
    }

    boolean isEnd(String key) {
        return key.equals(from) || key.equals(to);
    }

    /** The column's cells that are not empty. */
    Stream<Field> cells(String key) {
        return edges.stream().map(edge -> edge.cell(key)).filter(cell -> !cell.isEmpty());
    }

    boolean holdsNames(String key) {
        return cells(key).noneMatch(Field::isNumber) && cells(key).findAny().isPresent();
    }

    boolean shareValues(String one, String other) {
        Set<String> values = cells(one).map(Field::text).collect(toSet());
        return cells(other).anyMatch(cell -> values.contains(cell.text()));
    }

    List<Field> ends(WrittenEdge edge) {
        return List.of(SavedNumbers.name(edge.cell(from)), SavedNumbers.name(edge.cell(to)));
    }

    /** A program may write one edge as add(a, b, 3) and the next as add(a, b, weight=4). */
    Field cost(WrittenEdge edge) {
        Stream<String> plain = costs.stream().filter(key -> role(key) == FieldRole.COST || WrittenEdge.isUnheaded(key));
        return edge.cell(Stream.concat(costs.stream().limit(1), plain)
                .filter(edge.cells()::containsKey)
                .findFirst()
                .orElse(""));
    }

    /** The edge's other values, with the role of each. */
    List<Map.Entry<FieldRole, Field>> remarks(WrittenEdge edge) {
        return edge.cells().keySet().stream()
                .filter(key -> !isEnd(key) && !key.matches("(?i)label|action"))
                .map(key -> Map.entry(role(key), edge.cell(key)))
                .toList();
    }

    /** Whether a row may name a vertex and no neighbour. */
    boolean listsNeighbours() {
        return role(to) == FieldRole.NEIGHBOURS;
    }

    Use use(String key) {
        if (isEnd(key)) {
            return key.equals(from) ? Use.FROM : Use.TO;
        }
        if (costs.indexOf(key) == 0 || back.equals(Optional.of(key))) {
            return Use.COST;
        }
        return role(key) == FieldRole.H ? Use.H : role(key) == FieldRole.DIRECTION ? Use.ONE_WAY : Use.REMARK;
    }
}
