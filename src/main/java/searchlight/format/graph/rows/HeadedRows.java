package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.format.graph.FieldRole;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/** Reads the rows under a header: a table of edges, of vertices or of neighbours, or several side by side. */
final class HeadedRows {
    private static final String NUMBER_WITH_COST = ".*\\d\\s*[:=(]\\s*\\d.*|.*\\(\\d+,.*";

    private final List<String> header;
    private final List<TableRow> rows;
    private final List<FieldRole> roles;
    private final Section.Topic topic;
    private final Set<String> heads;

    /** A column that the user has named takes that role, and any other with the same role loses it. */
    HeadedRows(Section section, Columns columns) {
        header = section.header().stream().map(Field::text).toList();
        rows = section.rows();
        topic = section.topic();
        heads = rows.stream().map(row -> row.first().text()).collect(toSet());
        roles = new ArrayList<>(header.stream().map(FieldRole::of).toList());
        for (Use use : Use.COLUMN_ROLES) {
            // A column given by number, as in cost=3, is one of the table of edges. In h=2 it is one of the table of
            // vertices.
            boolean isOfEdge = use.compareTo(Use.COST) <= 0;
            boolean suits = isOfEdge ? !describesVertices() || namesBothEnds() : !namesBothEnds();
            if (suits || !Field.isNumber(columns.byRole().getOrDefault(use.id(), ""))) {
                columns.find(use.id(), header).ifPresent(column -> {
                    Collections.replaceAll(roles, FieldRole.of(use.id()), FieldRole.OTHER);
                    roles.set(column, FieldRole.of(use.id()));
                });
            }
        }
    }

    private List<Integer> columns(Predicate<FieldRole> wanted) {
        return IntStream.range(0, header.size())
                .filter(column -> !header.get(column).isEmpty() && wanted.test(roles.get(column)))
                .boxed()
                .toList();
    }

    private boolean describesVertices() {
        return roles.stream().anyMatch(FieldRole::describesVertex) || topic.isOfVertices();
    }

    private boolean hasCost() {
        return roles.stream().anyMatch(FieldRole::isCost);
    }

    private boolean hasFromAndTo() {
        return roles.contains(FieldRole.FROM) && roles.contains(FieldRole.TO);
    }

    private boolean namesBothEnds() {
        return hasFromAndTo() || (Collections.frequency(roles, FieldRole.NAME) > 1 && hasCost());
    }

    boolean surelyHoldsEdges() {
        long fitting = rows.stream()
                .map(TableRow::filled)
                .filter(cells -> cells.size() > 1
                        && (cells.size() <= header.size() || hasCost())
                        && cells.stream().limit(2).noneMatch(TableRow::isSentence))
                .count();
        return roles.contains(FieldRole.NEIGHBOURS) || (fitting * 2 >= rows.size() && namesBothEnds());
    }

    void addTo(RowWriter writer) {
        int list = neighbourColumn();
        if (list >= 0 || !holdsEdges()) {
            addVerticesAndNeighbours(writer, list);
            return;
        }
        List<Integer> described = columns(FieldRole::describesVertex);
        int name = described.isEmpty() ? -1 : described.get(0) - 1;
        boolean beside = name >= 0
                && roles.get(name) == FieldRole.NAME
                && (hasFromAndTo() || columns(FieldRole::mayName).size() > 2);
        if (beside) {
            addVertices(writer, name, described);
        }
        for (TableRow row : rows) {
            refuseSurplusCells(row);
            if (roles.contains(FieldRole.NEIGHBOURS)
                    && row.cell(roles.indexOf(FieldRole.NEIGHBOURS)).text().matches(".*[,;|].*")) {
                throw row.first()
                        .error(
                                "Neighbours and costs are in separate lists. Write each cost beside its neighbour, as in \"B:3, C:4\".");
            }
            writer.edge(
                    row,
                    header,
                    column -> beside && (column == name || described.contains(column))
                            ? row.cell(column).withText("")
                            : row.cell(column));
        }
    }

    private void refuseSurplusCells(TableRow row) {
        for (Field surplus : row.cells().stream().skip(header.size()).toList()) {
            if (surplus.isNumber() || row.spaced()) {
                throw surplus.error("This row has more cells than the header. Put a name with "
                        + (row.spaced()
                                ? "spaces in quotes."
                                : "a comma in quotes, and write a decimal with a point."));
            }
        }
    }

    /** Without from and to, edges need two columns of names, and either a cost or a name that stands in both columns. */
    private boolean holdsEdges() {
        List<Integer> names = columns(role -> role.mayName() || role == FieldRole.FROM || role == FieldRole.TO);
        if (hasFromAndTo() || names.size() < 2 || hasCost() != describesVertices()) {
            return hasFromAndTo() || (names.size() > 1 && hasCost());
        }
        Set<String> first =
                rows.stream().map(row -> row.cell(names.get(0)).text()).collect(toSet());
        return rows.stream()
                .anyMatch(row -> first.contains(row.cell(names.get(1)).text()));
    }

    /** Where each row's list of neighbours begins, or -1. Its heading may say so, or its cells, as "B:3" does. */
    private int neighbourColumn() {
        int named = roles.indexOf(FieldRole.NEIGHBOURS);
        boolean oneNeighbour = named > 0
                && columns(FieldRole::isCost).contains(named + 1)
                && roles.lastIndexOf(FieldRole.NEIGHBOURS) == named;
        if (hasFromAndTo() || oneNeighbour) {
            return -1;
        }
        boolean lists = rows.stream()
                .map(row -> row.cells().stream().filter(this::namesVertex).toList())
                .anyMatch(cells -> cells.size() > 2 || cells.stream().anyMatch(cell -> !heads.contains(cell.text())));
        return named >= 0 || !lists
                ? named
                : IntStream.range(1, header.size())
                        .filter(this::holdsNeighbours)
                        .findFirst()
                        .orElse(-1);
    }

    private boolean holdsNeighbours(int column) {
        return rows.stream()
                .anyMatch(row -> namesVertex(row.cell(column))
                        && row.cell(column).start() > row.first().start());
    }

    /** Whether the cell is "B" or "B:3", where B heads a row. */
    private boolean namesVertex(Field cell) {
        return !cell.isNumber() && heads.contains(cell.text().replaceFirst("\\s*[:=(].*", ""));
    }

    /** Beside a vertex's name, a distance is its distance to the goal. */
    private void addVertices(RowWriter writer, int name, List<Integer> described) {
        List<String> estimates = described.stream()
                .filter(column -> roles.get(column) == FieldRole.H)
                .map(header::get)
                .toList();
        if (estimates.size() > 1) {
            writer.draft
                    .ledger()
                    .ask(
                            rows.get(0).first().placed("The h could be " + Words.list(estimates, "or") + "."),
                            estimates.stream()
                                    .map(heading -> FileQuestion.Choice.usingColumn("Take " + heading, Use.H, heading))
                                    .toList());
        }
        for (TableRow row : rows) {
            Map<String, Field> attributes = new LinkedHashMap<>();
            for (int column : described) {
                FieldRole role =
                        roles.get(column).isCost() && !roles.contains(FieldRole.H) ? FieldRole.H : roles.get(column);
                attributes.putIfAbsent(role == FieldRole.OTHER ? "" + column : role.name(), row.cell(column));
            }
            if (!row.cell(name).isEmpty()) {
                writer.vertex(row.cell(name), attributes);
            }
        }
    }

    /** A list of neighbours runs on into the next columns, but for those that are headed as something else. */
    private void addVerticesAndNeighbours(RowWriter writer, int list) {
        List<Integer> own = IntStream.range(0, header.size())
                .filter(column -> list < 0 || column < list || !isOfList(column, list))
                .boxed()
                .toList();
        int name = own.stream()
                .filter(column -> roles.get(column) == FieldRole.NAME)
                .findFirst()
                .orElse((int)
                        rows.get(0).cells().stream().takeWhile(Field::isEmpty).count());
        addVertices(writer, name, own.stream().filter(column -> column != name).toList());
        for (TableRow row : list < 0 ? List.<TableRow>of() : rows) {
            List<Field> listed = IntStream.range(list, row.cells().size())
                    .filter(column -> !own.contains(column))
                    .mapToObj(row::cell)
                    .flatMap(TableRow::pieces)
                    .toList();
            // Where numbers are names too, a sign must join a cost to its neighbour, as in "2:7".
            writer.neighbours(row.cell(name), listed, row.cell(list).text().matches(NUMBER_WITH_COST));
        }
    }

    private boolean isOfList(int column, int list) {
        FieldRole role = roles.get(column);
        return column == list
                || header.get(column).isEmpty()
                || role == FieldRole.NEIGHBOURS
                || role.isCost()
                || (role != FieldRole.NAME && holdsNeighbours(column));
    }
}
