package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.EdgeWays;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/**
 * Reads rows with no header whose vertices have names. A row is a vertex, then perhaps its h or its position, then its
 * neighbours, each perhaps with a cost. So "A B 3" is an edge, "A 5" an h and "A 1 2" a position.
 */
final class NamedRows {
    private final NameCounts names;
    private final GraphDraft draft;

    NamedRows(NameCounts names, GraphDraft draft) {
        this.names = names;
        this.draft = draft;
    }

    /** Returns the rows that are none of these: counts, and names that stand alone. */
    List<TableRow> addTo(AttributedGraph graph, List<TableRow> given) {
        List<TableRow> rows = withoutSerialNumbers(given);
        List<TableRow> edges = rows.stream().filter(row -> nameCount(row) > 1).toList();
        boolean lists = areLists(edges);
        boolean weighted = edges.stream().filter(TableRow::hasNumber).count() * 2 > edges.size();
        refuseLooseWords(edges, lists);
        boolean counted = lists
                && edges.stream().allMatch(row -> parts(row).get(1).text().equals(Long.toString(nameCount(row) - 1)));
        List<TableRow> rest = new ArrayList<>();
        for (TableRow row : rows) {
            List<Field> parts = parts(row);
            boolean atMargin = edges.isEmpty()
                    || row.line().number() <= edges.get(0).line().number()
                    || row.line().number() >= edges.get(edges.size() - 1).line().number();
            boolean onlyNames = !row.hasNumber()
                    && !row.isHeaded()
                    && row.filled().size() == row.cells().size();
            // A roll of all the vertices may stand above their lists.
            boolean roll = edges.size() > 2
                    && row.equals(edges.get(0))
                    && row.names()
                            .equals(edges.stream()
                                    .skip(1)
                                    .map(list -> list.first().text())
                                    .toList());
            if (row.first().isNumber() || (onlyNames && (roll || parts.size() == 1 || (weighted && atMargin)))) {
                rest.add(row);
            } else {
                add(row, lists, counted, graph);
            }
        }
        return rest;
    }

    /** Among rows such as "A B 3", a third word is part of a name or of a cost, and there is no telling which. */
    private void refuseLooseWords(List<TableRow> edges, boolean lists) {
        long plain = edges.stream()
                .filter(row -> row.spaced() && row.size() == 3 && row.hasNumber())
                .count();
        for (TableRow row : edges) {
            if ((plain * 2 > edges.size() || (!lists && row.spaced() && row.hasNumber()))
                    && parts(row).size() > 3
                    && !row.isPunctuated()
                    && parts(row).stream().limit(3).noneMatch(Field::isNumber)) {
                throw row.line()
                        .error(
                                0,
                                "Expected two names and a cost, but found " + Words.quote(row.text())
                                        + ". Put a name with spaces in quotes, and write the cost as a plain number.");
            }
        }
    }

    /** As in "1, A, B, 4". */
    private static List<TableRow> withoutSerialNumbers(List<TableRow> rows) {
        return rows.stream()
                .map(row -> row.first().isNumber() && row.names().size() > 1 && row.size() > 2
                        ? row.withParts(moved(row.parts()))
                        : row)
                .toList();
    }

    /** A number before the names is the cost if there is no other. */
    private static List<Field> moved(List<Field> parts) {
        return parts.size() == 3 ? List.of(parts.get(1), parts.get(2), parts.get(0)) : parts.subList(1, parts.size());
    }

    long nameCount(TableRow row) {
        return parts(row).stream().filter(part -> !part.isNumber()).count();
    }

    /** Words that were split at a space are joined again where they spell a known name. */
    private List<Field> parts(TableRow row) {
        List<Field> parts = new ArrayList<>();
        for (Field part : row.parts()) {
            Field last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
            if (last != null && row.spaced() && names.isVertex(last.text() + " " + part.text())) {
                parts.set(parts.size() - 1, last.withText(last.text() + " " + part.text()));
            } else {
                parts.add(part);
            }
        }
        return parts;
    }

    /** Otherwise what follows an edge's ends is its cost, and then remarks. In lists, a vertex heads one row. */
    private boolean areLists(List<TableRow> edges) {
        if (edges.stream().anyMatch(row -> row.isHeaded() || parts(row).get(1).isNumber())) {
            return true;
        }
        Set<String> ends = edges.stream()
                .flatMap(row -> parts(row).stream().limit(2))
                .map(Field::text)
                .collect(toSet());
        Predicate<TableRow> namesAnother =
                row -> parts(row).stream().skip(2).anyMatch(part -> !part.isNumber() && ends.contains(part.text()));
        Predicate<TableRow> hasPairs =
                row -> !row.hasNumber() || row.size() == 2 * row.names().size() - 1;
        boolean ragged = edges.stream().map(TableRow::size).distinct().count() > 1;
        boolean headsOnce =
                edges.stream().map(row -> row.first().text()).distinct().count() == edges.size();
        return (edges.stream().anyMatch(namesAnother) && (headsOnce || ragged))
                || (ragged && headsOnce && edges.stream().allMatch(hasPairs));
    }

    /** {@code counted} is whether the number after each vertex says how many neighbours follow. */
    private void add(TableRow row, boolean lists, boolean counted, AttributedGraph graph) {
        List<Field> parts = parts(row);
        Field vertex = parts.get(0);
        List<Field> figures = parts.stream().skip(1).takeWhile(Field::isNumber).toList();
        List<Field> rest = parts.subList(1 + figures.size(), parts.size());
        if (!figures.isEmpty() || lists) {
            graph.vertex(vertex, counted ? Map.of() : figures(row, figures));
        }
        if (figures.size() == 1 && !rest.isEmpty()) {
            draft.doubt("The number after each vertex is read as "
                    + (counted ? "the count of its neighbours." : "its h. Write a cost after its neighbour."));
        }
        if (lists) {
            if (!row.text().matches(".*[>→].*")) {
                draft.suggest(EdgeWays.ONE_WAY, "each row lists where its vertex leads");
            }
            addNeighbours(vertex, rest, graph);
        } else if (!rest.isEmpty()) {
            rest.stream()
                    .skip(1)
                    .filter(cell -> cell.text().matches("(?i)true|yes"))
                    .findFirst()
                    .ifPresent(
                            flag -> draft.doubt(
                                    "A column of true or yes is left out. If it marks one-way edges, head the columns from, to, cost, one-way."));
            graph.edge(vertex, rest.get(0), columns(rest.subList(1, rest.size())), Link.Way.UNSTATED);
        }
    }

    /** What the numbers beside a vertex mean. */
    Map<String, Field> figures(TableRow row, List<Field> figures) {
        if (figures.size() == 3) {
            draft.doubt("Three numbers beside a vertex are read as its x, y and h.");
        }
        return switch (figures.size()) {
            case 0 -> Map.of();
            case 1 -> Map.of("h", figures.get(0));
            case 2 -> Map.of("x", figures.get(0), "y", figures.get(1));
            case 3 -> Map.of("x", figures.get(0), "y", figures.get(1), "h", figures.get(2));
            default -> throw row.unexpected();
        };
    }

    /** The cells after an edge's ends, as attributes. */
    static Map<String, Field> columns(List<Field> cells) {
        Map<String, Field> attributes = new LinkedHashMap<>();
        for (int index = 0; index < cells.size(); index++) {
            boolean direction = cells.get(index).text().matches("(?i)(one|two).?way|(un)?directed");
            attributes.put(direction ? "direction" : AttributedGraph.column(index + 3), cells.get(index));
        }
        return attributes;
    }

    /** Names, each perhaps followed by its cost. Where numbers are names too, costs must be joined to them by a sign. */
    void addNeighbours(Field vertex, List<Field> listed, AttributedGraph graph) {
        boolean numbered = listed.stream().allMatch(Field::isNumber);
        boolean paired = !numbered
                || listed.stream().map(part -> part.place().get()).distinct().count() < listed.size();
        for (int at = 0; at < listed.size(); at++) {
            Field neighbour = listed.get(at);
            if (neighbour.isNumber() && !numbered) {
                throw neighbour.error("Expected a neighbour's name, but found " + neighbour.quoted() + ".");
            }
            boolean hasCost =
                    paired && at + 1 < listed.size() && listed.get(at + 1).isNumber();
            if (!neighbour.text().matches("(?i)[-–—]|none|null")) {
                graph.edge(vertex, neighbour, hasCost ? Map.of("cost", listed.get(++at)) : Map.of(), Link.Way.LISTED);
            }
        }
    }
}
