package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Graph;

/**
 * Reads rows with no header whose vertices are numbers. Only its place tells a vertex from a cost, so the rows are taken in
 * runs of one width: counts, tables of vertices, and edges.
 */
final class NumberedRows {
    private static final int FEWEST_IN_A_TABLE = 3;
    private static final int TALLEST_NARROW_GRID = 6;

    /** Each run is compared with every other, and a graph has only a few. */
    private static final int MOST_RUNS = 100;

    /** As in "1  2,7  3,9" and "1: (2, 7), (3, 9)". */
    private static final Pattern PAIRS = Pattern.compile(
            "[^\\s:,;]+(\\s*+(:|->))?+\\s*+[,;]?\\s*+[\\[{]?(\\(\\w+,\\s*[\\d.]+\\)|\\w+[:=]\\s*[\\d.]+|\\w+\\s*\\([\\d.]+\\)).*|[^\\s,;]+(\\s+\\d+,[\\d.]+)+");

    /** @param ends the vertices that the rows join, if they are edges */
    private record Run(Section.Topic topic, List<TableRow> rows, Set<String> ends) {
        Run(Section.Topic topic, List<TableRow> rows) {
            this(topic, rows, values(rows, 0, 1));
        }

        int width() {
            return rows.get(0).size();
        }
    }

    private final List<TableRow> asides = new ArrayList<>();
    private final List<TableRow> lists = new ArrayList<>();
    private final List<Field> endMarks = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final List<Run> vertexRuns;
    private final List<TableRow> edges = new ArrayList<>();

    NumberedRows(Outline outline) {
        for (Section section : outline.plainSections()) {
            List<TableRow> rows = withoutCounts(withoutVertexTable(section.rows()));
            if (endInMarks(rows)) {
                rows.forEach(row -> {
                    lists.add(row.withParts(row.parts().subList(0, row.size() - 1)));
                    endMarks.add(row.parts().get(row.size() - 1));
                });
            } else if (!section.topic().isOfVertices() && areLists(rows)) {
                lists.addAll(rows);
            } else {
                split(section.topic(), rows);
            }
        }
        boolean hasOtherData = runs.size() > 1 || !outline.tables().isEmpty();
        vertexRuns = runs.stream()
                .limit(MOST_RUNS)
                .filter(run -> isVertexTable(run, hasOtherData))
                .toList();
        runs.removeAll(vertexRuns);
        int width = runs.stream()
                .filter(run -> run.width() > 1)
                .max(Comparator.comparingInt((Run run) -> run.rows().size()).thenComparingInt(Run::width))
                .map(Run::width)
                .orElse(0);
        // If a line of counts fits one run, a stray row of the same width is no edge.
        Set<String> counts = values(
                outline.plainRows().stream()
                        .limit(1)
                        .filter(row -> row.size() == 2)
                        .toList(),
                1,
                1);
        Predicate<Run> isCounted = run -> run.width() == width
                && run.rows().size() > FEWEST_IN_A_TABLE
                && counts.contains(String.valueOf(run.rows().size()));
        Predicate<Run> holdsEdges = runs.stream().anyMatch(isCounted) ? isCounted : run -> run.width() == width;
        runs.forEach(run -> (holdsEdges.test(run) ? edges : asides).addAll(run.rows()));
        if (!edges.isEmpty() && edges.get(edges.size() - 1).isZeros()) {
            asides.add(edges.remove(edges.size() - 1));
        }
    }

    /** What stands in these columns, counted from 0. */
    private static Set<String> values(List<TableRow> rows, int first, int last) {
        return rows.stream()
                .flatMap(row -> row.parts().stream().limit(last + 1L).skip(first))
                .map(Field::text)
                .collect(toSet());
    }

    /**
     * Under "6 7", six rows that count up through the vertices may stand before the seven edges, and the ends before those. Takes
     * out such rows, and returns the counts, the edges and the ends.
     */
    private List<TableRow> withoutVertexTable(List<TableRow> rows) {
        if (rows.get(0).size() != 2 || !beginsWithCounts(rows.get(0))) {
            return rows;
        }
        int vertices = Integer.parseInt(rows.get(0).first().text());
        int edgesFrom =
                rows.size() - Integer.parseInt(rows.get(0).parts().get(1).text());
        int from = edgesFrom - vertices;
        if (from < 1
                || from > 2
                || edgesFrom == rows.size()
                || !MatrixRows.countsUp(rows.subList(from, edgesFrom).stream()
                        .map(TableRow::first)
                        .toList())) {
            return rows;
        }
        List<TableRow> table = rows.subList(from, edgesFrom);
        runs.add(new Run(table.get(0).size() == 2 ? Section.Topic.ESTIMATES : Section.Topic.VERTICES, table));
        return Stream.of(rows.subList(0, 1), rows.subList(edgesFrom, rows.size()), rows.subList(1, from))
                .flatMap(List::stream)
                .toList();
    }

    /** A first row is no edge if it is one number, counts the others, stands above lists, or is set off by an empty line. */
    private List<TableRow> withoutCounts(List<TableRow> rows) {
        TableRow first = rows.get(0);
        List<TableRow> rest = rows.subList(1, rows.size());
        if (rest.size() < 2 || first.isPunctuated() || !first.isAllNumbers() || asides.size() > FEWEST_IN_A_TABLE) {
            return rows;
        }
        int counted = countedBy(first, rest);
        IntUnaryOperator gap =
                row -> rows.get(row + 1).line().number() - rows.get(row).line().number();
        boolean setOff = first.size() == 2
                && gap.applyAsInt(0)
                        > IntStream.range(0, rest.size()).map(gap).min().orElseThrow();
        if (first.size() > 1
                && counted == 0
                && !setOff
                && !(first.size() == 2 && rest.get(0).isPunctuated())) {
            return rows;
        }
        asides.add(first);
        asides.addAll(counted > 0 ? rest.subList(counted, rest.size()) : List.of());
        return counted > 0 ? rest.subList(0, counted) : withoutCounts(rest);
    }

    /** Lists of neighbours may each end in a mark such as -999, which no vertex or cost can be. */
    private static boolean endInMarks(List<TableRow> rows) {
        return values(rows, 0, 0).size() == rows.size()
                && rows.stream().map(TableRow::size).distinct().count() > 1
                && rows.stream().allMatch(TableRow::endsInMark);
    }

    private static boolean beginsWithCounts(TableRow row) {
        return row.size() > 1
                && !row.isPunctuated()
                && row.parts().stream().limit(2).allMatch(count -> count.text().matches("\\d{1,5}"));
    }

    /** "6 9" counts nine edges among six vertices at most. One more row, of the ends, or another such case may follow those. Any other row counts 0. */
    private static int countedBy(TableRow first, List<TableRow> rest) {
        if (!beginsWithCounts(first)) {
            return 0;
        }
        int vertices = Integer.parseInt(first.first().text());
        int edges = Integer.parseInt(first.parts().get(1).text());
        if (edges == 0 || edges > rest.size()) {
            return 0;
        }
        List<TableRow> after = rest.subList(edges, rest.size());
        boolean hasMoreCases = first.size() == 2
                && after.size() > 2
                && after.get(0).size() == 2
                && countedBy(after.get(0), after.subList(1, after.size())) > 0;
        Set<String> named =
                values(hasMoreCases || rest.get(rest.size() - 1).isZeros() ? rest.subList(0, edges) : rest, 0, 1);
        boolean noneAbove =
                named.stream().allMatch(name -> name.matches("\\d{1,4}") && Integer.parseInt(name) <= vertices);
        return named.size() <= vertices
                        && (after.isEmpty() || (noneAbove && first.size() == 2 && (after.size() == 1 || hasMoreCases)))
                ? edges
                : 0;
    }

    /** Each vertex heads one row, and the rows are punctuated as lists, or are of many lengths and name no other vertex. */
    private static boolean areLists(List<TableRow> rows) {
        Set<String> heads = values(rows, 0, 0);
        boolean headed = rows.stream().anyMatch(TableRow::isHeaded)
                && rows.stream().allMatch(row -> row.isHeaded() || row.size() == 1);
        boolean ragged = rows.size() > FEWEST_IN_A_TABLE
                && rows.stream().allMatch(row -> row.first().isNumber() || TableRow.isName(row.first()))
                && rows.stream().map(TableRow::size).distinct().count() > 1;
        return heads.size() == rows.size()
                && (headed
                        || rows.stream().anyMatch(row -> row.size() > 3 && hasPairs(row))
                        || (ragged && (heads.containsAll(values(rows, 1, Graph.MOST_VERTICES)) || alternate(rows))));
    }

    /** Whether a vertex and a cost follow each other all along the rows, as in "1 2 0.5 4 10.5", and some cost is no vertex. */
    private static boolean alternate(List<TableRow> rows) {
        Set<String> heads = values(rows, 0, 0);
        return !heads.containsAll(values(rows, 1, Graph.MOST_VERTICES))
                && rows.stream()
                        .allMatch(row -> row.size() % 2 == 1
                                && IntStream.range(0, row.size() / 2)
                                        .allMatch(pair -> heads.contains(
                                                row.parts().get(2 * pair + 1).text())));
    }

    private static boolean hasPairs(TableRow row) {
        return PAIRS.matcher(row.text()).matches();
    }

    private void split(Section.Topic topic, List<TableRow> rows) {
        int from = 0;
        for (int to = 1; to <= rows.size(); to++) {
            if (to == rows.size() || rows.get(to).size() != rows.get(from).size()) {
                int edgesFrom = from + positionRows(rows.subList(from, to));
                if (edgesFrom > from) {
                    runs.add(new Run(Section.Topic.VERTICES, rows.subList(from, edgesFrom)));
                }
                runs.add(new Run(edgesFrom > from ? Section.Topic.EDGES : topic, rows.subList(edgesFrom, to)));
                from = to;
            }
        }
    }

    /** How many rows at the top are positions such as "1 40 75", with edges such as "1 2 5" straight below. They name each vertex once. */
    private static int positionRows(List<TableRow> run) {
        Set<String> heads = new HashSet<>();
        int count = (int)
                run.stream().takeWhile(row -> heads.add(row.first().text())).count();
        long strangers = values(run.subList(0, count), 1, 1).stream()
                .filter(second -> !heads.contains(second))
                .count();
        return count >= FEWEST_IN_A_TABLE
                        && count < run.size()
                        && run.get(0).size() > 2
                        && strangers > 1
                        && heads.containsAll(values(run.subList(count, run.size()), 0, 1))
                ? count
                : 0;
    }

    /** A table of vertices has one row for each, and either a label that says so, or another run whose edges join only those vertices. */
    private boolean isVertexTable(Run run, boolean hasOtherData) {
        Set<String> heads = values(run.rows(), 0, 0);
        if (heads.size() < Math.max(2, run.rows().size()) || (run.topic() == Section.Topic.EDGES && run.width() == 3)) {
            return false;
        }
        Predicate<Run> joinsThem = other -> other.width() > 1
                && other.rows().size() > 1
                && heads.containsAll(other.ends())
                && (other.width() != run.width() || !heads.containsAll(values(run.rows(), 1, 1)));
        return run.topic() == Section.Topic.ESTIMATES
                || (run.topic().isOfVertices() && hasOtherData)
                || (run.width() > 1 && runs.stream().anyMatch(joinsThem));
    }

    Fit fit() {
        return lists.isEmpty() ? fitOfEdges() : fitOfLists();
    }

    /** A row of a map has the same number twice, where a list of neighbours does not. */
    private Fit fitOfLists() {
        if (arePaired() || !endMarks.isEmpty()) {
            return Fit.SURE;
        }
        boolean repeats = lists.stream()
                .anyMatch(row -> values(List.of(row), 1, row.size()).size() < row.size() - 1);
        return repeats ? Fit.POSSIBLE : Fit.LIKELY;
    }

    private boolean arePaired() {
        return lists.stream().anyMatch(NumberedRows::hasPairs) || alternate(lists);
    }

    private Fit fitOfEdges() {
        List<Field> cells = edges.stream().flatMap(row -> row.parts().stream()).toList();
        if (edges.isEmpty() || !cells.stream().allMatch(cell -> cell.isNumber() || TableRow.isName(cell))) {
            return Fit.ON_REQUEST;
        }
        if (vertexRuns.stream()
                .anyMatch(run -> run.rows().stream().allMatch(row -> row.names().size() == 1))) {
            return Fit.SURE;
        }
        // A map's row would have no word at its end, as "1 58 1.5 Bus" has.
        int width = (int) edges.get(0).parts().stream()
                .takeWhile(cell -> cell.isNumber() || cell.text().length() < 3)
                .count();
        boolean mostlyBits =
                cells.stream().filter(cell -> cell.text().matches("[01]")).count() * 3 >= 2L * cells.size();
        boolean hangTogether =
                WrittenGraph.hangTogether(edges.stream().map(TableRow::parts).toList());
        if (edges.size() < FEWEST_IN_A_TABLE || width > 3 || mostlyBits || !hangTogether) {
            return width <= 4 || (hangTogether && !mostlyBits) ? Fit.POSSIBLE : Fit.ON_REQUEST;
        }
        int tallestGrid = isCounted(width) || !vertexRuns.isEmpty() ? FEWEST_IN_A_TABLE : TALLEST_NARROW_GRID;
        return edges.size() > tallestGrid ? Fit.CLEAR : Fit.LIKELY;
    }

    /** "6 9" above nine rows counts edges. If it also holds the rows' width, it is more likely a grid's size. */
    private boolean isCounted(int width) {
        return asides.stream()
                .map(row -> values(List.of(row), 0, row.size()))
                .anyMatch(counts ->
                        counts.contains(String.valueOf(edges.size())) && !counts.contains(String.valueOf(width)));
    }

    /** Returns the rows that are left: counts, perhaps the ends, and any of another width than the edges. */
    List<TableRow> write(RowWriter writer) {
        for (Run run : vertexRuns) {
            for (TableRow row : run.rows()) {
                List<Field> rest = row.parts().subList(1, row.size());
                Map<String, Field> attributes = writer.figures(
                        row, rest.stream().filter(Field::isNumber).toList());
                if (attributes.size() == 1
                        && run.topic() != Section.Topic.ESTIMATES
                        && !writer.columns.has(Use.H.id())) {
                    String column = String.valueOf(row.size());
                    writer.draft
                            .ledger()
                            .ask(
                                    "Line " + run.rows().get(0).line().number()
                                            + ": The number beside each vertex may be its h.",
                                    List.of(
                                            Choice.usingColumn("Take it as h", Use.H, column),
                                            Choice.usingColumn("Leave it out", Use.H, Columns.ABSENT)));
                }
                rest.stream().filter(part -> !part.isNumber()).forEach(name -> attributes.putIfAbsent("name", name));
                writer.vertex(row.first(), attributes);
            }
        }
        endMarks.forEach(mark -> writer.draft.ledger().mark(mark, Use.HEADING));
        boolean paired = arePaired();
        for (TableRow row : lists) {
            writer.vertex(row.first(), Map.of());
            writer.neighbours(row.first(), row.parts().subList(1, row.size()), paired);
        }
        edges.forEach(writer::edge);
        return asides;
    }
}
