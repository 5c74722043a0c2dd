package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/**
 * Reads rows with no header whose vertices have names. A row is a vertex, then perhaps its h or its position, then its
 * neighbours, each perhaps with a cost. So "A B 3" is an edge, "A 5" an h and "A 1 2" a position.
 */
final class NamedRows {
    private final NameCounts names;
    private final GraphDraft draft;
    private final Columns columns;

    NamedRows(NameCounts names, GraphDraft draft, Columns columns) {
        this.columns = columns;
        this.names = names;
        this.draft = draft;
    }

    /** Returns the rows that are none of these: counts, and names that stand alone. */
    List<TableRow> addTo(AttributedGraph graph, List<TableRow> rows) {
        List<TableRow> edges = rows.stream().filter(row -> nameCount(row) > 1).toList();

        boolean weighted = edges.stream().filter(TableRow::hasNumber).count() * 2 > edges.size();
        List<TableRow> kept = edges.stream()
                .filter(row -> !weighted || !isLeftOver(row, edges, true))
                .toList();
        boolean lists = !columns.has(Use.FROM.id())
                && kept.stream().noneMatch(row -> row.first().isNumber())
                && areLists(kept);
        refuseLooseWords(kept, lists);
        boolean counted = lists
                && edges.stream().allMatch(row -> parts(row).get(1).text().equals(Long.toString(nameCount(row) - 1)));
        List<TableRow> rest = new ArrayList<>();
        List<TableRow> table = new ArrayList<>();
        for (TableRow row : rows) {
            if (isLeftOver(row, edges, weighted) && !(lists && hasNoNeighbours(row, edges))) {
                rest.add(row);
            } else if (lists || nameCount(row) < 2) {
                addVertex(row, counted, graph);
            } else {
                table.add(row.withParts(parts(row)));
            }
        }
        addEdges(table, graph);
        return rest;
    }

    /** A count, a lone name, names with no cost above or below weighted edges, or a roll of the vertices above their lists. */
    private boolean isLeftOver(TableRow row, List<TableRow> edges, boolean weighted) {
        if (row.hasNumber()
                || row.isHeaded()
                || row.filled().size() < row.cells().size()) {
            return row.first().isNumber() && nameCount(row) < 2;
        }
        boolean atMargin = edges.isEmpty()
                || row.line().number() <= edges.get(0).line().number()
                || row.line().number() >= edges.get(edges.size() - 1).line().number();
        boolean roll = edges.size() > 2
                && row.equals(edges.get(0))
                && row.names()
                        .equals(edges.stream()
                                .skip(1)
                                .map(list -> list.first().text())
                                .toList());
        return roll || parts(row).size() == 1 || (weighted && atMargin);
    }

    /** Among lists of neighbours, a lone name that heads no other row is a vertex that leads nowhere. */
    private static boolean hasNoNeighbours(TableRow row, List<TableRow> lists) {
        return row.size() == 1
                && !row.hasNumber()
                && row.line().number() > lists.get(0).line().number()
                && lists.stream()
                        .noneMatch(
                                list -> list.first().text().equals(row.first().text()))
                && lists.stream()
                        .anyMatch(list -> list.names().contains(row.first().text()));
    }

    void addEdges(List<TableRow> rows, AttributedGraph graph) {
        EdgeTable.addUnheaded(rows, graph, draft, columns);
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

    long nameCount(TableRow row) {
        return parts(row).stream().filter(part -> !part.isNumber()).count();
    }

    /** Words that were split at a space are joined again where they spell a known name. */
    private List<Field> parts(TableRow row) {
        List<Field> parts = new ArrayList<>();
        for (Field part : row.parts()) {
            Field last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
            if (last != null && row.spaced() && names.isVertex(last.text() + " " + part.text())) {
                parts.set(
                        parts.size() - 1,
                        new Field(last.text() + " " + part.text(), last.place(), last.start(), part.end()));
            } else {
                parts.add(part);
            }
        }
        return parts;
    }

    /**
     * Whether the rows list each vertex's neighbours, as "A B C D" does. If not, each is one edge, and what follows its
     * two ends is its cost and then remarks.
     */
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
        Set<String> heads = edges.stream().map(row -> row.first().text()).collect(toSet());
        boolean headsOnce = heads.size() == edges.size();
        boolean leadsOn =
                edges.stream().flatMap(row -> row.names().stream().skip(1)).anyMatch(heads::contains);
        return (edges.stream().anyMatch(namesAnother) && ((headsOnce && leadsOn) || ragged))
                || (ragged && headsOnce && edges.stream().allMatch(hasPairs));
    }

    /** {@code counted} is whether the number after each vertex says how many neighbours follow. */
    private void addVertex(TableRow row, boolean counted, AttributedGraph graph) {
        List<Field> parts = parts(row);
        List<Field> figures = parts.stream().skip(1).takeWhile(Field::isNumber).toList();
        List<Field> listed = parts.subList(1 + figures.size(), parts.size());
        figures.forEach(figure -> draft.ledger().mark(figure, Use.SIZE));
        graph.vertex(parts.get(0), counted ? Map.of() : figures(row, figures));
        if (figures.size() == 1 && !listed.isEmpty()) {
            draft.doubt("The number after each vertex is read as "
                    + (counted ? "the count of its neighbours." : "its h. Write a cost after its neighbour."));
        }
        if (!listed.isEmpty() && !row.text().matches(".*[>→].*")) {
            draft.suggest(EdgeWays.ONE_WAY, "each row lists where its vertex leads");
        }
        addNeighbours(parts.get(0), listed, graph);
    }

    /** What the numbers beside a vertex mean. */
    Map<String, Field> figures(TableRow row, List<Field> figures) {
        Map<String, Field> named = new HashMap<>();
        for (Use role : List.of(Use.H, Use.X, Use.Y)) {
            columns.find(role.id(), Collections.nCopies(figures.size() + 1, ""))
                    .ifPresent(column -> named.put(role.id(), row.parts().get(column)));
        }
        if (!named.isEmpty()) {
            figures.forEach(figure -> draft.ledger().mark(figure, Use.REMARK));
            return named;
        }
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
