package searchlight.format.graph.rows;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/**
 * Reads rows with no header whose vertices have names. A row is a vertex, then perhaps its h or its position, then its
 * neighbours, each perhaps with a cost. So "A B 3" is an edge, "A 5" an h and "A 1 2" a position.
 */
final class NamedRows {
    private final RowWriter writer;
    private final List<TableRow> rows;

    /** The rows with two names or more. */
    private final List<TableRow> edges;

    private final boolean weighted;

    NamedRows(List<TableRow> rows, RowWriter writer) {
        this.rows = rows;
        this.writer = writer;
        edges = rows.stream().filter(row -> row.names().size() > 1).toList();
        weighted = edges.stream().filter(TableRow::hasNumber).count() * 2 > edges.size();
    }

    /** Returns the rows that are none of these: counts, and names that stand alone. */
    List<TableRow> write() {
        List<TableRow> kept =
                edges.stream().filter(row -> !weighted || !isLeftOver(row)).toList();
        boolean lists = !writer.columns.has(Use.FROM.id())
                && kept.stream().noneMatch(row -> row.first().isNumber())
                && areLists(kept);
        boolean mostlyPlain = areMostlyPlain(kept);
        boolean counted = lists && kept.stream().allMatch(NamedRows::countsItsNeighbours);
        if (lists) {
            refuseUnlessJoined(kept);
        }
        askAboutCaptions(kept, lists);
        List<TableRow> rest = new ArrayList<>();
        for (TableRow row : rows) {
            if (isLeftOver(row) && !(lists && leadsNowhere(row))) {
                rest.add(row);
            } else if (hasLooseWord(row) && (mostlyPlain || (!lists && isSpacedWithCost(row)))) {
                String cure = "Put a name with spaces in quotes, and write the cost as a plain number.";
                throw row.line()
                        .error(0, "Expected two names and a cost, but found " + Words.quote(row.text()) + ". " + cure);
            } else if (lists || row.names().size() < 2) {
                writeVertex(row, counted);
            } else {
                writer.edge(row);
            }
        }
        return rest;
    }

    /**
     * A title, a note, or headings in a language that we do not know can look like a row of the graph. Such a row is first and touches no other,
     * or comes later and begins with a word of its own where the vertices are letters, as "Avoid A" does.
     */
    private void askAboutCaptions(List<TableRow> kept, boolean lists) {
        Use role = lists ? Use.NAME : Use.FROM;
        if (kept.size() < 3 || writer.columns.has(role.id())) {
            return;
        }
        Map<String, Long> counts = kept.stream()
                .flatMap(row -> Set.copyOf(row.names()).stream())
                .collect(groupingBy(GraphDraft::bare, counting()));
        Predicate<String> isOwnWord =
                name -> name.matches("\\p{L}\\D.*") && counts.getOrDefault(GraphDraft.bare(name), 0L) == 1;
        boolean lettered =
                counts.keySet().stream().filter(name -> name.length() == 1).count() > 2
                        && counts.keySet().stream().allMatch(name -> name.length() == 1 || isOwnWord.test(name));
        List<TableRow> captions = kept.stream()
                .filter(row -> (!lists
                                && row.equals(kept.get(0))
                                && row.names().stream().allMatch(isOwnWord))
                        || (lettered
                                && !row.equals(kept.get(0))
                                && isOwnWord.test(row.first().text())
                                && !Section.Topic.of(row.first().text()).isEnd()))
                .toList();
        if (!captions.isEmpty()) {
            TableRow first = captions.get(0);
            writer.draft
                    .ledger()
                    .ask(
                            "Line " + first.line().number() + ": "
                                    + first.first().quoted()
                                    + " stands in no other row, so this may be a heading or a note.",
                            List.of(
                                    Choice.skipping(LineSet.of(captions.stream()
                                            .mapToInt(row -> row.line().number()))),
                                    Choice.usingColumn("Read it as part of the graph", role, "1")));
        }
    }

    /** Whether most rows are written as "A B 3" is. */
    private static boolean areMostlyPlain(List<TableRow> rows) {
        return rows.stream()
                                .filter(row -> row.size() == 3 && isSpacedWithCost(row))
                                .count()
                        * 2
                > rows.size();
    }

    private static boolean isSpacedWithCost(TableRow row) {
        return row.spaced() && row.hasNumber();
    }

    /** Whether every row is an edge such as "S 1 A". If only some look so, their number is the h of the first vertex. */
    private static boolean haveCostInMiddle(List<TableRow> rows) {
        boolean headsRepeat = heads(rows).distinct().count() < rows.size();
        return rows.stream()
                .allMatch(row -> row.size() == 3
                        && (headsRepeat || !row.isHeaded())
                        && row.parts().get(1).isNumber());
    }

    /** As the 2 does in "A 2 B C". */
    private static boolean countsItsNeighbours(TableRow row) {
        return row.parts().get(1).text().equals(String.valueOf(row.names().size() - 1));
    }

    /** Any table of words could pass for lists of neighbours. It is refused if no neighbour has a row of its own. */
    private static void refuseUnlessJoined(List<TableRow> lists) {
        if (heads(lists).distinct().count() > 3 && !leadOn(lists)) {
            String why = "No row's first name stands among another row's neighbours";
            throw lists.get(0).line().error(0, why + ", so these rows do not list a graph's vertices.");
        }
    }

    /** Among rows such as "A B 3", a third word is part of a name or of a cost, and there is no telling which. */
    private static boolean hasLooseWord(TableRow row) {
        return row.size() > 3
                && !row.isPunctuated()
                && row.parts().stream().limit(3).noneMatch(Field::isNumber);
    }

    /** Whether the row is no edge: a count ("6 9"), a lone name, "S G" above or below weighted edges, or a first row that lists every vertex. */
    private boolean isLeftOver(TableRow row) {
        if (row.hasNumber()
                || row.isHeaded()
                || row.filled().size() < row.cells().size()) {
            return row.first().isNumber() && row.names().size() < 2;
        }
        if (row.size() == 1) {
            return true;
        }
        boolean isFirst = row.equals(edges.get(0));
        boolean listsAllVertices = isFirst
                && edges.size() > 2
                && row.names().equals(heads(edges).skip(1).toList());
        return listsAllVertices || (weighted && (isFirst || row.equals(edges.get(edges.size() - 1))));
    }

    private static Stream<String> heads(List<TableRow> rows) {
        return rows.stream().map(row -> row.first().text());
    }

    /** Among lists of neighbours, a lone name that is listed and heads no other row. */
    private boolean leadsNowhere(TableRow row) {
        String name = row.first().text();
        return row.size() == 1
                && row.line().number() > edges.get(0).line().number()
                && heads(edges).noneMatch(name::equals)
                && edges.stream().anyMatch(list -> list.names().contains(name));
    }

    /** Whether the rows list each vertex's neighbours, as "A B C D" does. If not, each is one edge, its cost and then remarks. */
    private static boolean areLists(List<TableRow> rows) {
        if (haveCostInMiddle(rows)) {
            return false;
        }
        Set<String> ends =
                rows.stream().flatMap(row -> row.names().stream().limit(2)).collect(toSet());
        boolean ragged = rows.stream().map(TableRow::size).distinct().count() > 1;
        boolean headsOnce = heads(rows).distinct().count() == rows.size();
        boolean namesThird =
                rows.stream().flatMap(row -> row.names().stream().skip(2)).anyMatch(ends::contains);
        boolean inPairs = rows.stream()
                .allMatch(
                        row -> !row.hasNumber() || row.size() == 2 * row.names().size() - 1);
        return rows.stream()
                        .anyMatch(row -> row.isHeaded() || row.parts().get(1).isNumber())
                || (namesThird && ((headsOnce && leadOn(rows)) || ragged))
                || (ragged && headsOnce && inPairs);
    }

    /** {@code counted} is whether the number after each vertex says how many neighbours follow. */
    private void writeVertex(TableRow row, boolean counted) {
        List<Field> figures =
                row.parts().stream().skip(1).takeWhile(Field::isNumber).toList();
        List<Field> listed = row.parts().subList(1 + figures.size(), row.size());
        Map<String, Field> attributes = writer.figures(row, figures);
        writer.vertex(row.first(), counted ? Map.of() : attributes);
        if (figures.size() == 1 && !listed.isEmpty()) {
            writer.draft.doubt("The number after each vertex is read as "
                    + (counted ? "the count of its neighbours." : "its h. Write a cost after its neighbour."));
        }
        if (!listed.isEmpty() && !row.text().matches(".*[>→].*")) {
            writer.draft.suggest(EdgeWays.ONE_WAY, "each row lists where its vertex leads");
        }
        writer.neighbours(row.first(), listed, true);
    }

    private static boolean leadOn(List<TableRow> rows) {
        Set<String> heads = heads(rows).collect(toSet());
        return rows.stream().flatMap(row -> row.names().stream().skip(1)).anyMatch(heads::contains);
    }
}
