package searchlight.format.graph.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/**
 * Reads rows with no header whose vertices are numbers. Only its place tells a vertex from a cost, so the rows are taken in
 * runs of one width: counts, tables of vertices, and edges.
 */
final class NumberedRows {
    private static final int FEWEST_IN_A_TABLE = 3;

    private static final int TALLEST_NARROW_GRID = 6;

    /** Two ends, a cost, and one more column. */
    private static final int WIDEST_EDGE = 4;

    private record Run(Section.Topic topic, List<TableRow> rows) {
        int width() {
            return rows.get(0).size();
        }

        Set<String> column(int index) {
            return rows.stream().map(row -> row.parts().get(index).text()).collect(toSet());
        }

        Set<String> ends() {
            return Stream.concat(column(0).stream(), column(1).stream()).collect(toSet());
        }

        boolean hasEachVertexOnce() {
            return column(0).size() == rows.size();
        }
    }

    private final List<TableRow> asides = new ArrayList<>();
    private final List<TableRow> lists = new ArrayList<>();
    private final List<Run> vertexRuns = new ArrayList<>();
    private final List<TableRow> edges = new ArrayList<>();

    private final boolean hasHeadedTable;

    NumberedRows(TableLayout layout) {
        hasHeadedTable =
                layout.sections.stream().anyMatch(section -> !section.header().isEmpty());
        List<Run> runs = new ArrayList<>();
        for (Section section : layout.plainSections()) {
            List<TableRow> rows = withoutCounts(section.rows());
            if (areLists(section.topic(), rows)) {
                lists.addAll(rows);
            } else {
                split(section.topic(), rows, runs);
            }
        }
        runs.forEach(run -> sort(run, runs));
        if (!edges.isEmpty() && edges.get(edges.size() - 1).text().matches("0([\\s,;]+0)+")) {
            asides.add(edges.remove(edges.size() - 1));
        }
    }

    /** A first row as wide as the edges counts them if its second number is how many follow. */
    private List<TableRow> withoutCounts(List<TableRow> rows) {
        TableRow first = rows.get(0);
        boolean counts = rows.size() > 2
                && !first.isPunctuated()
                && first.isAllNumbers()
                && (first.size() == 1
                        || (first.size() == 2 && rows.get(1).isPunctuated())
                        || (first.parts().get(1).text().equals(Integer.toString(rows.size() - 1))
                                && countsVertices(first, rows)));
        if (counts) {
            asides.add(first);
        }
        return counts && first.size() == 1
                ? withoutCounts(rows.subList(1, rows.size()))
                : rows.subList(counts ? 1 : 0, rows.size());
    }

    private static boolean countsVertices(TableRow first, List<TableRow> rows) {
        long named = rows.stream()
                .skip(1)
                .flatMap(row -> row.parts().stream().limit(2))
                .map(Field::text)
                .distinct()
                .count();
        return first.first().text().matches("\\d{1,4}")
                && Integer.parseInt(first.first().text()) >= named;
    }

    /** Each vertex heads one row, and the rows are punctuated as lists or of many lengths. */
    private static boolean areLists(Section.Topic topic, List<TableRow> rows) {
        if (topic == Section.Topic.VERTICES
                || topic == Section.Topic.ESTIMATES
                || rows.stream().map(row -> row.first().text()).distinct().count() < rows.size()) {
            return false;
        }
        long changes = IntStream.range(1, rows.size())
                .filter(index -> rows.get(index).size() != rows.get(index - 1).size())
                .count();
        return rows.stream().allMatch(row -> row.isHeaded() || row.size() == 1)
                        && rows.stream().anyMatch(TableRow::isHeaded)
                || rows.stream().anyMatch(row -> row.size() > 3 && hasPairs(row))
                || (changes > 0 && rows.size() > FEWEST_IN_A_TABLE && headsEveryName(rows));
    }

    private static boolean headsEveryName(List<TableRow> rows) {
        Set<String> heads = rows.stream().map(row -> row.first().text()).collect(toSet());
        return rows.stream().flatMap(row -> row.parts().stream()).allMatch(part -> heads.contains(part.text()));
    }

    /** As in "1  2,7  3,9" and "1: (2, 7), (3, 9)". */
    private static boolean hasPairs(TableRow row) {
        return row.text()
                .matches(
                        "[^\\s:,;]+(\\s*+(:|->))?+\\s*+[,;]?\\s*+[\\[{]?(\\(\\w+,\\s*[\\d.]+\\)|\\w+[:=]\\s*[\\d.]+|\\w+\\s*\\([\\d.]+\\)).*"
                                + "|[^\\s,;]+(\\s+\\d+,[\\d.]+)+");
    }

    private static void split(Section.Topic topic, List<TableRow> rows, List<Run> runs) {
        int from = 0;
        for (int to = 1; to <= rows.size(); to++) {
            if (to == rows.size() || rows.get(to).size() != rows.get(from).size()) {
                List<TableRow> run = rows.subList(from, to);
                int table = tableLength(run);
                if (table > 0) {
                    runs.add(new Run(Section.Topic.VERTICES, run.subList(0, table)));
                }
                runs.add(new Run(table > 0 ? Section.Topic.EDGES : topic, run.subList(table, run.size())));
                from = to;
            }
        }
    }

    /** How many rows give positions, where nothing parts them from the edges: they list each vertex, and hold other numbers. */
    private static int tableLength(List<TableRow> run) {
        Set<String> heads = new HashSet<>();
        int length = (int)
                run.stream().takeWhile(row -> heads.add(row.first().text())).count();
        boolean table = length >= FEWEST_IN_A_TABLE
                && length < run.size()
                && run.get(0).size() > 2
                && heads.containsAll(new Run(Section.Topic.NONE, run.subList(length, run.size())).ends())
                && new Run(Section.Topic.NONE, run.subList(0, length))
                                .column(1).stream()
                                        .filter(second -> !heads.contains(second))
                                        .count()
                        > 1;
        return table ? length : 0;
    }

    private void sort(Run run, List<Run> runs) {
        Run longest = runs.stream()
                .filter(other -> other.width() > 1 && !isVertexTable(other, runs))
                .max(Comparator.comparingInt((Run other) -> other.rows().size()).thenComparingInt(Run::width))
                .orElse(run);
        if (isVertexTable(run, runs)) {
            vertexRuns.add(run);
        } else if (run.width() == longest.width() && run.width() > 1) {
            edges.addAll(run.rows());
        } else if (run.rows().size() > 2 && run.width() > 1) {
            throw run.rows()
                    .get(0)
                    .line()
                    .error(
                            0,
                            "This row has " + Words.count(run.width(), "cell") + ", where the edges have "
                                    + longest.width() + ". Write each edge as its two ends and its cost.");
        } else {
            asides.addAll(run.rows());
        }
    }

    /**
     * Whether a run of rows describes vertices and not edges. It must list each vertex once, and either have a label
     * that says so or be followed or preceded by edges among just those vertices.
     */
    private boolean isVertexTable(Run run, List<Run> runs) {
        boolean labelled = run.topic() == Section.Topic.VERTICES || run.topic() == Section.Topic.ESTIMATES;
        if (run.rows().size() < 2
                || !run.hasEachVertexOnce()
                || run.topic() == Section.Topic.EDGES && run.width() == 3) {
            return false;
        }
        return labelled && (runs.size() > 1 || hasHeadedTable || run.topic() == Section.Topic.ESTIMATES)
                || run.width() > 1
                        && runs.stream()
                                .anyMatch(other -> !other.equals(run)
                                        && other.width() > 1
                                        && other.rows().size() > 1
                                        && run.column(0).containsAll(other.ends())
                                        && (other.width() != run.width()
                                                || !run.column(0).containsAll(run.column(1))));
    }

    Fit fit() {
        if (!lists.isEmpty()) {
            return lists.stream().anyMatch(NumberedRows::hasPairs)
                    ? Fit.SURE
                    : lists.stream().anyMatch(NumberedRows::repeatsNeighbour) ? Fit.POSSIBLE : Fit.LIKELY;
        }
        boolean legible = edges.stream()
                .flatMap(row -> row.parts().stream().limit(3))
                .allMatch(part -> part.isNumber() || TableRow.isName(part));
        if (edges.isEmpty() || !legible) {
            return Fit.ON_REQUEST;
        }
        if (vertexRuns.stream()
                .anyMatch(run -> run.rows().stream().allMatch(row -> row.names().size() == 1))) {
            return Fit.SURE;
        }
        if (!lookLikeEdges()) {
            return edges.get(0).size() <= WIDEST_EDGE ? Fit.POSSIBLE : Fit.ON_REQUEST;
        }
        boolean framed = !vertexRuns.isEmpty() || asides.stream().anyMatch(this::countsEdges);
        return edges.size() > (framed ? FEWEST_IN_A_TABLE : TALLEST_NARROW_GRID) ? Fit.CLEAR : Fit.LIKELY;
    }

    private static boolean repeatsNeighbour(TableRow row) {
        return row.parts().stream().skip(1).map(Field::text).distinct().count() < row.size() - 1;
    }

    /** Edges are mostly different pairs of different vertices, which come back, and are more than 0 and 1. */
    private boolean lookLikeEdges() {
        int vertices = new Run(Section.Topic.NONE, edges).ends().size();
        long pairs = edges.stream()
                .map(row ->
                        List.of(row.parts().get(0).text(), row.parts().get(1).text()))
                .filter(pair -> !pair.get(0).equals(pair.get(1)))
                .distinct()
                .count();
        List<Field> cells = edges.stream().flatMap(row -> row.parts().stream()).toList();
        return edges.size() >= FEWEST_IN_A_TABLE
                && edges.get(0).size() < WIDEST_EDGE
                && pairs >= 0.8 * edges.size()
                && vertices <= Math.min(pairs + 2, 2L * edges.size() - 2)
                && cells.stream().filter(cell -> cell.text().matches("[01]")).count() * 3 < 2L * cells.size();
    }

    /**
     * Whether the row holds the number of edges, as "6 9" does above nine of them. If it also holds the width of the
     * rows, it is more likely the size of a grid.
     */
    private boolean countsEdges(TableRow row) {
        List<String> counts = row.parts().stream().map(Field::text).toList();
        return counts.contains(Integer.toString(edges.size()))
                && !counts.contains(Integer.toString(edges.get(0).size()));
    }

    /** Returns the rows that are left: counts, and perhaps the ends. */
    List<TableRow> addTo(AttributedGraph graph, NamedRows named, GraphDraft draft, Columns columns) {
        for (Run run : vertexRuns) {
            boolean isH = run.topic() == Section.Topic.ESTIMATES;
            for (TableRow row : run.rows()) {
                List<Field> figures =
                        row.parts().stream().skip(1).filter(Field::isNumber).toList();
                Map<String, Field> attributes = new HashMap<>(named.figures(row, figures));
                row.parts().stream()
                        .skip(1)
                        .filter(part -> !part.isNumber())
                        .findFirst()
                        .ifPresent(name -> attributes.put("name", name));
                if (figures.size() == 1 && !isH && !columns.has(Use.H.id())) {
                    draft.ledger().mark(requireNonNull(attributes.remove("h")), Use.REMARK);
                    draft.doubt("The number beside each vertex from line "
                            + run.rows().get(0).line().number()
                            + " is left out. If it is the h, write \"heuristic\" on a line above.");
                }
                graph.vertex(row.first(), attributes);
            }
        }
        boolean paired = lists.stream().anyMatch(NumberedRows::hasPairs);
        for (TableRow row : lists) {
            graph.vertex(row.first(), Map.of());
            for (int at = 1; at < row.size(); at += paired ? 2 : 1) {
                Map<String, Field> cost = paired && at + 1 < row.size()
                        ? Map.of("cost", row.parts().get(at + 1))
                        : Map.of();
                graph.edge(row.first(), row.parts().get(at), cost, Link.Way.LISTED);
            }
        }
        named.addEdges(edges, graph);
        return asides;
    }
}
