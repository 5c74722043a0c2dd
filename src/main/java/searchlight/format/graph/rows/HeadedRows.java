package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/** Reads the rows under a header: a table of edges, of vertices or of neighbours, or several side by side. */
final class HeadedRows {
    private final Columns columns;
    private final List<String> header;
    private final List<TableRow> rows;
    private final List<FieldRole> roles;
    private final Section.Topic topic;
    private final Set<String> heads;

    /** A column that the user has named takes that role, and any other with the same role loses it. */
    HeadedRows(Section section, Columns columns) {
        this.columns = columns;
        header = section.header().stream().map(Field::text).toList();
        rows = section.rows();
        topic = section.topic();
        heads = rows.stream().map(row -> row.first().text()).collect(toSet());
        roles = new ArrayList<>(header.stream().map(FieldRole::of).toList());
        for (Use use : Use.COLUMN_ROLES) {
            // A number counts the columns of the table of edges, or for a vertex's roles those of a table of vertices.
            boolean ofEdges = use.compareTo(Use.COST) <= 0;
            boolean byNumber = columns.byRole().getOrDefault(use.id(), "").matches("\\d+");
            if (!byNumber || (ofEdges ? !describesVertices() || namesBothEnds() : !namesBothEnds())) {
                columns.find(use.id(), header).ifPresent(column -> {
                    Collections.replaceAll(roles, FieldRole.of(use.id()), FieldRole.OTHER);
                    roles.set(column, FieldRole.of(use.id()));
                });
            }
        }
    }

    private boolean describesVertices() {
        return roles.stream().anyMatch(FieldRole::describesVertex)
                || topic == Section.Topic.VERTICES
                || topic == Section.Topic.ESTIMATES;
    }

    /** Whether it names both ends of an edge, or a vertex's neighbours. */
    boolean surelyHoldsEdges() {
        long fitting = rows.stream()
                .filter(row -> row.filled().size() > 1
                        && (row.filled().size() <= header.size()
                                || roles.stream().anyMatch(FieldRole::isCost))
                        && row.filled().stream().limit(2).noneMatch(TableRow::isSentence))
                .count();
        return roles.contains(FieldRole.NEIGHBOURS) || (fitting * 2 >= rows.size() && namesBothEnds());
    }

    private boolean namesBothEnds() {
        return (roles.contains(FieldRole.FROM) && roles.contains(FieldRole.TO))
                || (columns(role -> role == FieldRole.NAME).size() > 1
                        && roles.stream().anyMatch(FieldRole::isCost));
    }

    void addTo(AttributedGraph graph, NamedRows neighbours, GraphDraft draft) {
        int neighbourColumn = neighbourColumn();
        List<Integer> ends = neighbourColumn < 0 ? ends() : List.of();
        List<Integer> ofVertices = columns(FieldRole::describesVertex);
        if (ends.isEmpty()) {
            addVerticesAndNeighbours(graph, neighbours, neighbourColumn);
            return;
        }
        OptionalInt beside = ofVertices.isEmpty() ? OptionalInt.empty() : nameBefore(ofVertices.get(0), ends);

        if (beside.isEmpty() && roles.contains(FieldRole.H)) {
            draft.doubt(Words.quote(header.get(roles.indexOf(FieldRole.H)))
                    + " is left out, since an edge has two vertices. Put a column of names before it.");
        }
        Set<Integer> elsewhere = new HashSet<>(ofVertices);
        beside.ifPresent(elsewhere::add);
        new EdgeTable(header, rows, draft).addTo(graph, ends, elsewhere, columns);
        // The table of edges has marked every cell of its rows.
        beside.ifPresent(id -> addVertices(graph, id, ofVertices));
    }

    /** Where each row's list of neighbours begins, or -1. Its heading may say so, or its cells, as "B:3" does. */
    private int neighbourColumn() {
        int named = roles.indexOf(FieldRole.NEIGHBOURS);
        if ((roles.contains(FieldRole.FROM) && roles.contains(FieldRole.TO))
                || (named > 0
                        && named + 1 < roles.size()
                        && roles.get(named + 1).isCost()
                        && roles.lastIndexOf(FieldRole.NEIGHBOURS) == named)) {
            return -1;
        }
        Predicate<Field> isVertex = this::namesVertex;
        boolean lists = rows.stream()
                .anyMatch(row -> row.cells().stream().filter(isVertex).count() > 2
                        || row.cells().stream().anyMatch(isVertex.and(cell -> !heads.contains(cell.text()))));
        return named >= 0 || !lists
                ? named
                : IntStream.range(1, header.size())
                        .filter(column -> rows.stream()
                                .anyMatch(row -> isVertex.test(row.cell(column))
                                        && !row.cell(column).equals(row.first())))
                        .findFirst()
                        .orElse(-1);
    }

    /** The columns of an edge's two ends, or none. */
    private List<Integer> ends() {
        if (roles.contains(FieldRole.FROM) && roles.contains(FieldRole.TO)) {
            return List.of(roles.indexOf(FieldRole.FROM), roles.indexOf(FieldRole.TO));
        }
        boolean hasCost = roles.stream().anyMatch(FieldRole::isCost);
        List<Integer> names = nameColumns(hasCost);
        boolean ofVertices = describesVertices();
        if (names.size() < 2 || (ofVertices && !hasCost)) {
            return List.of();
        }
        boolean costedPair = hasCost && !ofVertices && (rows.size() < 3 || roles.get(names.get(1)) != FieldRole.OTHER);
        return costedPair || EdgeTable.shareValues(rows, names.get(0), names.get(1)) ? names.subList(0, 2) : List.of();
    }

    /** The columns that may hold names of vertices, less one that numbers the edges. */
    private List<Integer> nameColumns(boolean hasCost) {
        List<Integer> names =
                columns(role -> role.compareTo(FieldRole.FROM) >= 0 || (hasCost && role == FieldRole.NEIGHBOURS));
        boolean numbersEdges = names.size() > 2 && header.get(names.get(0)).matches("(?i)(edge.?)?id|no\\.?|edge");
        return numbersEdges ? names.subList(1, names.size()) : names;
    }

    private List<Integer> columns(Predicate<FieldRole> wanted) {
        return IntStream.range(0, header.size())
                .filter(column -> !header.get(column).isEmpty() && wanted.test(roles.get(column)))
                .boxed()
                .toList();
    }

    private OptionalInt nameBefore(int column, List<Integer> ends) {
        return column > 0 && roles.get(column - 1) == FieldRole.NAME && !ends.contains(column - 1)
                ? OptionalInt.of(column - 1)
                : OptionalInt.empty();
    }

    /** Beside a vertex's name, a distance is its distance to the goal. */
    private void addVertices(AttributedGraph graph, int id, List<Integer> described) {
        for (TableRow row : rows) {
            Map<String, Field> attributes = new LinkedHashMap<>();
            for (int column : described) {
                boolean isH = roles.get(column).isCost() && !roles.contains(FieldRole.H);
                attributes.putIfAbsent(
                        isH
                                ? "h"
                                : roles.get(column) == FieldRole.OTHER
                                        ? otherAttribute(column)
                                        : roles.get(column).name(),
                        row.cell(column));
            }
            if (!row.cell(id).isEmpty()) {
                graph.vertex(row.cell(id), attributes);
            }
        }
    }

    private String otherAttribute(int column) {
        return AttributedGraph.qualifiesEdge(header.get(column))
                ? header.get(column)
                : AttributedGraph.column(column + 1);
    }

    /** A list of neighbours runs on into the next columns, but for those that are headed as something else. */
    private void addVerticesAndNeighbours(AttributedGraph graph, NamedRows neighbours, int listColumn) {
        IntPredicate inList = column -> listColumn >= 0
                && column >= listColumn
                && (column == listColumn
                        || column >= header.size()
                        || header.get(column).isEmpty()
                        || continuesList(column));
        List<Integer> own = IntStream.range(0, header.size())
                .filter(inList.negate())
                .boxed()
                .toList();
        int id = own.stream()
                .filter(column -> roles.get(column) == FieldRole.NAME)
                .findFirst()
                .orElse(rows.get(0).cells().indexOf(rows.get(0).filled().get(0)));
        addVertices(graph, id, own.stream().filter(column -> column != id).toList());
        for (TableRow row : rows) {
            List<Field> listed = IntStream.range(0, row.cells().size())
                    .filter(inList)
                    .mapToObj(row::cell)
                    .flatMap(TableRow::pieces)
                    .toList();
            neighbours.addNeighbours(row.cell(id), listed, graph);
        }
    }

    private boolean continuesList(int column) {
        FieldRole role = roles.get(column);
        return role == FieldRole.NEIGHBOURS
                || role.isCost()
                || (role != FieldRole.NAME && rows.stream().anyMatch(row -> namesVertex(row.cell(column))));
    }

    /** Whether the cell is "B" or "B:3", where B heads a row. */
    private boolean namesVertex(Field cell) {
        return !cell.isNumber() && heads.contains(cell.text().replaceFirst("\\s*[:=(].*", ""));
    }
}
