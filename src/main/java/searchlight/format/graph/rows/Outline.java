package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.GraphLine;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/** Parts a graph's rows into prose, lines of our own notation, matrices, and sections of other rows. */
final class Outline {
    /** A header is no more than this many comments away from its first row. */
    private static final int LOOK_AHEAD = 10;

    final List<GraphLine> statements = new ArrayList<>();
    final List<MatrixRows> matrices = new ArrayList<>();
    final List<Section> sections = new ArrayList<>();

    /** Comments, titles, headers and labels, which may say what the file holds. */
    final List<TableRow> prose = new ArrayList<>();

    /** Such as "Edges:". One may go on as a sentence that states a rule. */
    final List<TableRow> labels = new ArrayList<>();

    /** Headers and end markers, and the rows of a matrix, whose cells are marked as they are read. */
    final List<TableRow> headings = new ArrayList<>();

    final Captions captions;

    /** Whether some vertices go by numbers. */
    final boolean isNumbered;

    int titles;
    private final Columns columns;
    private final Map<Integer, GraphLine> byLine = new HashMap<>();
    private final boolean edgesHaveSigns;
    private Section current = Section.under(Section.Topic.NONE, List.of());

    Outline(List<TableRow> rows, Columns columns) {
        this.columns = columns;
        List<TableRow> data = rows.stream()
                .filter(row -> !row.isComment() && !row.isWrittenAsProse())
                .toList();
        data.forEach(row -> GraphLine.parse(row.line().stripped())
                .ifPresent(line -> byLine.put(row.line().number(), line)));
        dropFalseDashes(data);
        keepNumbersInNames();
        edgesHaveSigns = edgesHaveSigns(data);
        captions = new Captions(
                data.stream().filter(row -> statement(row).isEmpty()).toList(),
                data.stream()
                        .flatMap(row -> statement(row).stream())
                        .filter(GraphLine::hasSign)
                        .toList(),
                columns);
        for (int at = 0; at < rows.size(); ) {
            at += take(rows.subList(at, rows.size()));
        }
        begin(Section.Topic.NONE, List.of());
        isNumbered = hasNumberedRows();
    }

    /** Forgets the lines that were parsed as edges only because they hold a dash. */
    private void dropFalseDashes(List<TableRow> data) {
        // The dash of a position such as "C: (2, -1)" is a minus.
        data.stream()
                .filter(row -> row.isNameAndFigures() && row.text().matches(".*[\\d(:,]\\h*[ ,(]-\\d.*"))
                .forEach(row -> byLine.remove(row.line().number()));
        // So is that of an end mark, as in "4 2 -999".
        data.stream()
                .filter(row -> row.isAllNumbers() && row.endsInMark())
                .forEach(row -> byLine.remove(row.line().number()));
        // Where a dash means "no edge", the row "0 - 3 4" is no edge from 0 to 3.
        if (data.stream().anyMatch(MatrixRows::hasDashForNoEdge)) {
            data.stream()
                    .filter(MatrixRows::holdsEntries)
                    .forEach(row -> byLine.remove(row.line().number()));
        }
        // Among edges with costs, the dash of "Week 3 - Dijkstra" or "One-way streets" is a title's.
        Set<String> priced = byLine.values().stream()
                .filter(line -> line.hasSign() && line.hasCost())
                .flatMap(edge -> Stream.of(edge.field(0).text(), edge.field(1).text()))
                .collect(toSet());
        data.stream()
                .limit(1)
                .filter(row -> priced.size() > 2
                        && row.names().stream().noneMatch(priced::contains)
                        && row.text().matches("[^<>→←↔]*(\\d.*|-\\p{Ll}+ .*|- \\S+ \\p{L}.*)"))
                .forEach(title -> byLine.computeIfPresent(
                        title.line().number(), (number, line) -> line.hasSign() && !line.hasCost() ? null : line));
        // Among rows such as "Mill,Ford", the dash of "Ford,Stoke-on-Trent" is part of a name.
        if (data.stream().anyMatch(row -> !row.spaced() && row.names().size() > 1 && !hasSign(row))) {
            byLine.values().removeIf(line -> line.hasSign() && (line.holdsSeparator(0) || line.holdsSeparator(1)));
        }
    }

    /** In "Room 1 - Room 2" the last number is no cost, if an edge leaves "Room 2" and none leaves "Room". */
    private void keepNumbersInNames() {
        Set<String> firstEnds = byLine.values().stream()
                .filter(GraphLine::hasSign)
                .map(line -> line.field(0).text())
                .collect(toSet());
        List<GraphLine> withCosts = byLine.values().stream()
                .filter(line -> line.hasSign() && line.hasCost())
                .toList();
        if (withCosts.stream()
                        .noneMatch(line -> firstEnds.contains(line.field(1).text()))
                && withCosts.stream()
                        .anyMatch(line -> firstEnds.contains(
                                line.withCostInName().field(1).text()))) {
            byLine.replaceAll((number, line) -> line.hasSign() && line.hasCost() ? line.withCostInName() : line);
        }
    }

    private boolean hasSign(TableRow row) {
        return Optional.ofNullable(byLine.get(row.line().number()))
                .filter(GraphLine::hasSign)
                .isPresent();
    }

    /** As in "A -> B 3". A list of neighbours such as "A -> B, C" does not count, nor does a hyphen in a table's cell. */
    private boolean edgesHaveSigns(List<TableRow> rows) {
        List<GraphLine> edges =
                byLine.values().stream().filter(GraphLine::hasSign).toList();
        IntPredicate listsAt = end -> edges.stream()
                .anyMatch(edge -> edge.holdsSeparator(end)
                        || (!edge.isQuoted(end) && edge.field(end).text().matches("\\d+( \\d+)++")));
        long plainEdges = rows.stream()
                .filter(row -> row.size() > 2 && row.hasNumber() && row.names().size() != 1)
                .map(row -> byLine.get(row.line().number()))
                .filter(line -> line == null || line.kind() == GraphLine.Kind.ROW)
                .count();
        return (!listsAt.test(1) || listsAt.test(0))
                && (edges.size() > plainEdges
                        || edges.stream().anyMatch(edge -> edge.kind() != GraphLine.Kind.TIGHT && edge.hasCost()));
    }

    private Optional<GraphLine> statement(TableRow row) {
        return Optional.ofNullable(byLine.get(row.line().number())).filter(line -> switch (line.kind()) {
            case H, POSITION -> true;
            case VERTEX -> !line.field(0).isEmpty();
            case HEADING -> false;
            case START, GOAL -> edgesHaveSigns && !line.field(0).isEmpty();
            case ROW -> edgesHaveSigns && !line.field(1).isNumber() && !row.isPunctuated();
            case ONE_WAY, TWO_WAY, TIGHT -> edgesHaveSigns;
        });
    }

    /** Returns how many rows it took. */
    private int take(List<TableRow> rest) {
        TableRow row = rest.get(0);
        if (row.isWrittenAsProse() && captions.label(row) == Section.Topic.NONE) {
            prose.add(row);
            return 1;
        }
        Optional<GraphLine> statement =
                statement(row).filter(line -> current.header().isEmpty() || !line.isEdge());
        Optional<MatrixRows> matrix = statement.isEmpty() && mayBeginMatrix(row)
                ? MatrixRows.atStartOf(rest, current.rows())
                : Optional.empty();
        Optional<TableRow> next = rest.stream()
                .skip(1)
                .limit(LOOK_AHEAD)
                .filter(each -> !each.isComment())
                .findFirst();
        if (statement.isPresent()) {
            statements.add(statement.get());
        } else if (matrix.isPresent()) {
            begin(Section.Topic.NONE, List.of());
            matrices.add(matrix.get());
            headings.addAll(rest.subList(0, matrix.get().rowCount()));
            return matrix.get().rowCount();
        } else if (next.filter(
                        below -> statement(below).filter(GraphLine::hasSign).isEmpty() && captions.isHeader(row, below))
                .isPresent()) {
            heading(row, current.rows().isEmpty() ? current.topic() : Section.Topic.NONE, row.cells());
        } else if (row.isComment()) {
            comment(row);
        } else if (captions.isEndMarker(row)
                || Captions.NUMBERED_TITLE.matcher(row.text()).matches()) {
            heading(row, Section.Topic.NONE, List.of());
        } else {
            captions.end(row)
                    .or(() -> captions.estimates(row))
                    .ifPresentOrElse(sections::add, () -> labelOrData(row, next));
        }
        return 1;
    }

    /** A matrix may begin at the top of a section, under one or two counts such as "5", or under rows that each describe a vertex. */
    private boolean mayBeginMatrix(TableRow row) {
        if (row.isComment() || columns.has(Use.FROM.id()) || columns.has(Use.COST.id())) {
            return false;
        }
        if (!current.header().isEmpty()) {
            return !row.hasNumber();
        }
        List<TableRow> above = current.rows();
        if (above.size() <= 2) {
            return above.stream().allMatch(count -> count.size() < row.size());
        }
        TableRow last = above.get(above.size() - 1);
        boolean followsVertex = last.names().size() == 1 || last.size() == 3;
        return followsVertex && row.size() > 3 && row.parts().stream().allMatch(AdjacencyMatrix::isEntry);
    }

    /** A remark within a table leaves its header in force. */
    private void comment(TableRow row) {
        prose.add(row);
        Section.Topic topic = Section.Topic.of(row.text());
        if (current.header().isEmpty()) {
            begin(topic == Section.Topic.NONE && current.rows().isEmpty() ? current.topic() : topic, List.of());
        }
    }

    private void labelOrData(TableRow row, Optional<TableRow> next) {
        boolean aboveAll = statements.isEmpty()
                && matrices.isEmpty()
                && current.rows().isEmpty()
                && current.header().isEmpty()
                && !current.topic().isEnd()
                && sections.stream().allMatch(section -> section.topic().isEnd());
        if (captions.label(row) != Section.Topic.NONE) {
            prose.add(row);
            labels.add(row);
            begin(captions.label(row), List.of());
        } else if (aboveAll
                && captions.hasWordsOfItsOwn(row)
                && (edgesHaveSigns || next.filter(row::isUnlike).isPresent())) {
            prose.add(row);
            titles++;
        } else {
            if (current.topic().isEnd()
                    && row.size() > 1
                    && (!current.rows().isEmpty() || (row.hasNumber() && !row.isAllNumbers()))) {
                begin(Section.Topic.NONE, List.of());
            }
            current.rows().add(captions.withWholeNames(row));
        }
    }

    private void heading(TableRow row, Section.Topic topic, List<Field> header) {
        prose.add(row);
        headings.add(row);
        begin(topic, header);
    }

    private void begin(Section.Topic topic, List<Field> header) {
        if (!current.rows().isEmpty()) {
            sections.add(current);
        }
        current = Section.under(topic, header);
    }

    List<HeadedRows> tables() {
        return sections.stream()
                .filter(section -> !section.header().isEmpty())
                .map(section -> new HeadedRows(section, columns))
                .toList();
    }

    /** The sections that have no header and are not the ends. */
    List<Section> plainSections() {
        return sections.stream()
                .filter(section ->
                        section.header().isEmpty() && !section.topic().isEnd())
                .toList();
    }

    List<TableRow> plainRows() {
        return plainSections().stream()
                .flatMap(section -> section.rows().stream())
                .toList();
    }

    /** Above named edges, a row such as "6", "6 9" or "6 9 1" holds counts, and no edge. */
    private boolean hasNumberedRows() {
        List<TableRow> plain = plainRows();
        boolean namedEdges =
                plain.stream().anyMatch(row -> row.names().size() > 1) || (plain.size() == 1 && !tables().isEmpty());
        return matrices.isEmpty()
                && plain.stream()
                        .skip(namedEdges ? 1 : 0)
                        .anyMatch(row ->
                                row.first().isNumber() && row.names().size() < 2 && row.size() > (namedEdges ? 2 : 1));
    }
}
