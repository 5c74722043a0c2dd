package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.InputException;

/** Rows that each hold one edge. The user's word on a column comes first, then its heading, then its place. */
final class EdgeTable {
    private static final int MOST_CHOICES = 3;

    private final List<String> headings;
    private final List<TableRow> rows;
    private final GraphDraft draft;

    /** {@code headings} has an empty one for each column of a table with no header. */
    EdgeTable(List<String> headings, List<TableRow> rows, GraphDraft draft) {
        this.headings = headings;
        this.rows = rows;
        this.draft = draft;
    }

    /** With no header, an edge's ends are its first two names, or its first two cells where vertices are numbers. */
    static void addUnheaded(List<TableRow> given, AttributedGraph graph, GraphDraft draft, Columns columns) {
        if (given.isEmpty()) {
            return;
        }
        List<TableRow> rows =
                given.stream().map(row -> row.withParts(row.parts())).toList();
        List<String> headings =
                Collections.nCopies(rows.stream().mapToInt(TableRow::size).max().orElseThrow(), "");
        boolean numberFirst = rows.stream()
                .allMatch(row -> row.first().isNumber() && row.names().size() > 1);
        OptionalInt cost = columns.find(Use.COST.id(), headings);
        List<Integer> ends = IntStream.range(numberFirst ? 1 : 0, Math.max(3, headings.size()))
                .filter(column -> column != cost.orElse(-1))
                .limit(2)
                .boxed()
                .toList();
        new EdgeTable(headings, rows, draft).addTo(graph, ends, Set.of(), columns);
    }

    /** @param elsewhere the columns that belong to a table of vertices beside this one */
    void addTo(AttributedGraph graph, List<Integer> usualEnds, Set<Integer> elsewhere, Columns columns) {
        draft.ledger()
                .describe(
                        headings,
                        IntStream.range(0, headings.size())
                                .mapToObj(rows.get(0)::cell)
                                .toList());
        int from = columns.require(Use.FROM.id(), headings).orElse(usualEnds.get(0));
        int to = columns.require(Use.TO.id(), headings).orElse(usualEnds.get(1));
        OptionalInt cost = columns.require(Use.COST.id(), headings);
        if (from == to || cost.orElse(-1) == from || cost.orElse(-1) == to) {
            throw new InputException(
                    "An edge's two ends and its cost need a column each. Name all three, as in --column from=1 --column to=2 --column cost=3.");
        }
        Map<Integer, String> keys = new LinkedHashMap<>();
        for (int column = 0; column < headings.size(); column++) {
            String key = key(column);
            boolean mayBeCost = !AttributedGraph.qualifiesEdge(key)
                    && (FieldRole.of(key).isCost() || cells(column).anyMatch(cell -> cell.matches("(?s).*\\d.*")));
            if (column != from
                    && column != to
                    && !elsewhere.contains(column)
                    && !(mayBeCost && columns.has(Use.COST.id()))) {
                keys.put(column, key);
            }
        }
        cost.ifPresent(column -> keys.put(column, Use.COST.id()));
        columns.require(Use.ONE_WAY.id(), headings).ifPresent(column -> keys.put(column, Use.ONE_WAY.id()));
        if (!columns.has(Use.ONE_WAY.id())) {
            askAboutFlags(Math.max(from, to) + 1);
        }
        if (!columns.has(Use.FROM.id())
                && !columns.has(Use.TO.id())
                && FieldRole.of(headings.get(from)) != FieldRole.FROM) {
            askAboutEnds(from, to);
        }
        rows.forEach(row -> addEdge(graph, row, from, to, keys));
    }

    /** The attribute that a column becomes. With no heading, its cells may show that it numbers the rows or gives their direction. */
    private String key(int column) {
        if (!headings.get(column).isEmpty()) {
            return headings.get(column);
        }
        if (cells(column).anyMatch(cell -> cell.matches("(?i)(one|two).?way|(un)?directed"))) {
            return "direction";
        }
        boolean serial = column == 0
                && headings.size() > 3
                && IntStream.of(0, 1)
                        .anyMatch(first -> cells(0).toList()
                                .equals(IntStream.range(first, first + rows.size())
                                        .mapToObj(Integer::toString)
                                        .toList()));
        return serial ? "id" : AttributedGraph.column(column + 1);
    }

    /** Asks which columns are the ends if the chosen two share no vertex. Two other columns that do are offered. */
    private void askAboutEnds(int from, int to) {
        if (rows.size() < 3 || shareValues(rows, from, to)) {
            return;
        }
        List<Integer> others = IntStream.range(0, headings.size() - 1)
                .filter(column -> !rows.get(0).cell(column).isNumber() && shareValues(rows, column, column + 1))
                .boxed()
                .toList();
        if (others.isEmpty() && headings.get(from).isEmpty()) {
            return;
        }
        Stream<FileQuestion.Choice> swapped = others.stream()
                .limit(1)
                .flatMap(first -> IntStream.range(0, headings.size())
                        .filter(column -> cells(column).allMatch(Field::isNumber))
                        .limit(MOST_CHOICES)
                        .mapToObj(cost -> choice(first, first + 1, OptionalInt.of(cost))));
        draft.ledger()
                .ask(
                        rows.get(0)
                                .cell(from)
                                .placed("Columns " + (from + 1) + " and " + (to + 1)
                                        + " have no name in common, so they may not be the edges' ends."),
                        Stream.of(
                                        swapped,
                                        others.stream()
                                                .limit(1)
                                                .map(first -> choice(first, first + 1, OptionalInt.empty()))
                                                .filter(unused -> headings.size() == 3),
                                        Stream.of(choice(from, to, OptionalInt.empty())))
                                .flatMap(choices -> choices)
                                .toList());
    }

    /** A column of true and false with no heading may say which edges are one-way. */
    private void askAboutFlags(int first) {
        IntStream.range(first, headings.size())
                .filter(column ->
                        headings.get(column).isEmpty() && cells(column).anyMatch(cell -> cell.matches("(?i)true|yes")))
                .forEach(column -> draft.ledger()
                        .ask(
                                "Line " + rows.get(0).line().number() + ": Column " + (column + 1)
                                        + " may say which edges are one-way.",
                                List.of(
                                        new FileQuestion.Choice(
                                                "Read it so",
                                                options -> options.withColumn(Use.ONE_WAY, "" + (column + 1))),
                                        new FileQuestion.Choice(
                                                "Leave it out",
                                                options -> options.withColumn(Use.ONE_WAY, Columns.ABSENT)))));
    }

    private static FileQuestion.Choice choice(int from, int to, OptionalInt cost) {
        return new FileQuestion.Choice(
                "Join columns " + (from + 1) + " and " + (to + 1)
                        + (cost.isPresent() ? " at the cost in column " + (cost.getAsInt() + 1) : ""),
                options -> {
                    ReadOptions joined =
                            options.withColumn(Use.FROM, "" + (from + 1)).withColumn(Use.TO, "" + (to + 1));
                    return cost.isPresent() ? joined.withColumn(Use.COST, "" + (cost.getAsInt() + 1)) : joined;
                });
    }

    static boolean shareValues(List<TableRow> rows, int one, int other) {
        Set<String> values = rows.stream().map(row -> row.cell(one).text()).collect(toSet());
        return rows.stream().anyMatch(row -> values.contains(row.cell(other).text()));
    }

    private Stream<String> cells(int column) {
        return rows.stream().map(row -> row.cell(column).text());
    }

    private void addEdge(AttributedGraph graph, TableRow row, int fromColumn, int toColumn, Map<Integer, String> keys) {
        Field from = row.cell(fromColumn);
        Field to = row.cell(toColumn);
        boolean listed = FieldRole.of(headings.get(toColumn)) == FieldRole.NEIGHBOURS;
        if (listed && to.text().matches(".*[,;|].*")) {
            throw to.error(
                    "Neighbours and costs are in separate lists. Write each cost beside its neighbour, as in \"B:3, C:4\".");
        }
        if ((from.isEmpty() || listed)
                && to.isEmpty()
                && keys.keySet().stream().allMatch(column -> row.cell(column).isEmpty())) {
            return;
        }
        if (from.isEmpty() || to.isEmpty()) {
            throw new FileQuestion(
                            row.line().position(0) + ": An edge needs both its ends, and this row lacks one.",
                            FileQuestion.Choice.skipping(LineSet.of(row.line().number())))
                    .refusal();
        }
        for (Field surplus : row.cells().stream().skip(headings.size()).toList()) {
            if (surplus.isNumber() || (row.spaced() && !surplus.isEmpty())) {
                throw surplus.error("This row has more cells than the header. Put a name with "
                        + (row.spaced()
                                ? "spaces in quotes."
                                : "a comma in quotes, and write a decimal with a point."));
            }
        }
        row.cells().forEach(cell -> draft.ledger().mark(cell, Use.REMARK));
        Map<String, Field> attributes = new LinkedHashMap<>();
        keys.forEach((column, key) -> attributes.putIfAbsent(key, row.cell(column)));
        graph.edge(from, to, attributes, Link.Way.UNSTATED);
    }
}
