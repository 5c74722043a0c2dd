package searchlight.format.graph.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import searchlight.format.graph.GraphLine;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/** Parts a graph's rows into titles, lines of our own notation, the ends, matrices, and sections of other rows. */
final class TableLayout {
    /** A header is no more than this many comments away from its first row. */
    private static final int LOOK_AHEAD = 10;

    final List<TableRow> rows;
    final NameCounts names;
    final Columns columns;
    final List<TableRow> titles = new ArrayList<>();
    final List<GraphLine> statements = new ArrayList<>();
    final List<MatrixRows> matrices = new ArrayList<>();
    final List<Section> sections = new ArrayList<>();

    /** Comments, titles and labels, which may say what the file holds. */
    final List<TableRow> prose = new ArrayList<>();

    /** Headers, labels and end markers, and the rows of a matrix, whose cells are marked as they are read. */
    final List<TableRow> headings = new ArrayList<>();

    private final SignedLines signed;
    private final Captions captions;
    private Section current = Section.under(Section.Topic.NONE, List.of());
    private boolean hasData;

    TableLayout(List<TableRow> rows, Columns columns) {
        this.columns = columns;
        this.rows = rows;
        List<TableRow> data = rows.stream().filter(row -> !row.isComment()).toList();
        signed = new SignedLines(data);
        names = new NameCounts(
                data.stream().filter(row -> signed.of(row).isEmpty()).toList(),
                data.stream()
                        .flatMap(row -> signed.of(row).stream())
                        .filter(GraphLine::hasSign)
                        .toList());
        captions = new Captions(names, data, columns);
        for (int at = 0; at < rows.size(); ) {
            at += take(rows.subList(at, rows.size()));
        }
        begin(Section.Topic.NONE, List.of());
    }

    /** Returns how many rows it took. */
    private int take(List<TableRow> rest) {
        TableRow row = rest.get(0);
        Optional<GraphLine> statement =
                signed.of(row).filter(line -> current.header().isEmpty() || !line.isEdge());
        if (statement.isPresent()) {
            statements.add(statement.get());
            hasData = true;
            return 1;
        }
        Optional<MatrixRows> matrix = mayBeginMatrix(row)
                ? MatrixRows.atStartOf(
                        rest,
                        current.rows().isEmpty() ? "" : current.rows().get(0).text())
                : Optional.empty();
        if (matrix.isPresent()) {
            begin(Section.Topic.NONE, List.of());
            matrices.add(matrix.get());
            headings.addAll(rest.subList(0, matrix.get().rowCount()));
            hasData = true;
            return matrix.get().rowCount();
        }
        Optional<TableRow> next = rest.stream()
                .skip(1)
                .limit(LOOK_AHEAD)
                .filter(each -> !each.isComment())
                .findFirst();
        if (next.isPresent() && captions.isHeader(row, next.get())) {
            prose.add(row);
            headings.add(row);
            begin(current.rows().isEmpty() ? current.topic() : Section.Topic.NONE, row.cells());
        } else if (row.isComment()) {
            comment(row);
        } else if (captions.isEndMarker(row)) {
            headings.add(row);
            begin(Section.Topic.NONE, List.of());
        } else {
            captions.end(row).ifPresentOrElse(sections::add, () -> labelOrData(row, next));
        }
        return 1;
    }

    /** At most a count or two stand between a matrix and its label. */
    private boolean mayBeginMatrix(TableRow row) {
        List<TableRow> above = current.rows();
        return !row.isComment()
                && !columns.has(Use.FROM.id())
                && !columns.has(Use.COST.id())
                && (current.header().isEmpty()
                        ? above.size() <= 2 && above.stream().allMatch(count -> count.size() < row.size())
                        : !row.hasNumber());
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
        Optional<Section.Topic> label = captions.label(row);
        boolean aboveAll =
                !hasData && !current.topic().isEnd() && current.header().isEmpty();
        if (label.isPresent()) {
            prose.add(row);
            headings.add(row);
            begin(label.get(), List.of());
        } else if (aboveAll
                && captions.couldBeTitle(row)
                && (signed.edgesHaveSigns()
                        || next.filter(below -> Captions.differInShape(row, below))
                                .isPresent())) {
            prose.add(row);
            titles.add(row);
        } else {
            boolean pastEnds =
                    row.size() > 1 && (!current.rows().isEmpty() || (row.hasNumber() && !row.isAllNumbers()));
            if (current.topic().isEnd() && pastEnds) {
                begin(Section.Topic.NONE, List.of());
            }
            current.rows().add(row);
            hasData |= !current.topic().isEnd();
        }
    }

    private void begin(Section.Topic topic, List<Field> header) {
        if (!current.rows().isEmpty()) {
            sections.add(current);
        }
        current = Section.under(topic, header);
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

    /** Whether some vertices go by numbers. Above named edges, a row such as "6", "6 9" or "6 9 1" holds counts, and no edge. */
    boolean isNumbered() {
        List<TableRow> plain = plainRows();
        List<TableRow> numbered = plain.stream()
                .filter(row ->
                        row.first().isNumber() && row.size() > 1 && row.names().size() < 2)
                .toList();
        if (!matrices.isEmpty()) {
            return false;
        }
        boolean headed = plain.size() == 1
                && sections.stream().anyMatch(section -> !section.header().isEmpty());
        return headed || plain.stream().anyMatch(row -> row.names().size() > 1)
                ? numbered.stream().anyMatch(row -> row.size() > 2 && !row.equals(plain.get(0)))
                : !numbered.isEmpty();
    }
}
