package searchlight.format.graph.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLine;
import searchlight.format.graph.GraphLines;
import searchlight.format.reader.Columns;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Fit;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.RefusedReading;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** A graph written as lines or rows, in one text or over several sheets. A row that it cannot place is left for the ledger. */
public final class GraphTable {
    private static final int OPENING_LINES = 40;

    /** Two names or numbers with something between them that is not a maze's wall or floor. */
    private static final Pattern TWO_CELLS = Pattern.compile("[\\p{L}\\p{N}][^\\p{L}\\p{N}.#%@]+[\\p{L}\\p{N}]|->|→|↔");

    private static final int WIDEST_EDGE = 5;
    private static final Pattern ROW_OF_BITS = Pattern.compile("(?:[01SGAB#.][,;\\t ]|[01SGAB#.]$)++");
    private static final String CLOSED_LABEL =
            "(?i)\\W*(closed|blocked|removed|forbidden)[ _](road|edge|link|street|route)s\\W*";
    private static final Pattern NAME_THEN_WORDS = Pattern.compile("(\\p{Lu}.*?) ([\\p{Ll}~≈<>].*|\\d\\S* ?\\p{Ll}+)");

    private final SourceText text;
    private final Columns columns;
    private @Nullable TableRows rows;
    private @Nullable Outline outline;
    private @Nullable Fit fit;

    public GraphTable(SourceText text, Columns columns) {
        this.text = text;
        this.columns = columns;
    }

    private Outline outline() {
        if (outline == null) {
            rows = new TableRows(text);
            outline = new Outline(rows.rows(), columns);
        }
        return outline;
    }

    public Fit fit() {
        if (fit == null) {
            if (TableRows.isSquareOfBits(
                    text.filledLines().limit(Graph.MOST_VERTICES + 1L).toList())) {
                fit = GraphSigns.fit(outline()).isAtLeast(Fit.PLAUSIBLE) ? Fit.PLAUSIBLE : Fit.ON_REQUEST;
            } else {
                fit = text.opening(OPENING_LINES).stream().anyMatch(TWO_CELLS.asPredicate()) && !isPlainlyMap()
                        ? GraphSigns.fit(outline())
                        : Fit.ON_REQUEST;
            }
        }
        return fit;
    }

    /** Equal rows of 0, 1 and markers that are too wide for edges, and too many or too few for a matrix, need no closer look. */
    private boolean isPlainlyMap() {
        List<Line> lines = text.filledLines().map(Line::stripped).toList();
        Line first = lines.get(0);
        int columns = (first.length() + 1) / 2;
        return columns > WIDEST_EDGE
                && Math.abs(lines.size() - columns) > 1
                && lines.stream()
                        .allMatch(line -> line.length() == first.length()
                                && ROW_OF_BITS.matcher(line.head(Line.HEAD)).matches());
    }

    /** Whether its rows give only the h or the position of each vertex, or the ends. */
    public boolean describesVertices() {
        List<Section> sections = outline().sections;
        return (!fit().isAtLeast(Fit.PLAUSIBLE) || (fit() == Fit.CLEAR && GraphSigns.listsVertices(outline())))
                && !sections.isEmpty()
                && sections.stream()
                        .allMatch(section -> !section.header().isEmpty()
                                || section.topic() != Section.Topic.NONE
                                || section.rows().stream().allMatch(row -> row.isNameAndFigures() && row.size() < 5));
    }

    public Reading reading(ReadOptions options) {
        return new Reading(MapKind.GRAPH, fit(), () -> {
            GraphDraft draft = new GraphDraft(options.spellings());
            try {
                fillIn(draft, options);
                return draft.open(options);
            } catch (InputException refusal) {
                throw new RefusedReading(refusal, draft.ledger().account());
            }
        });
    }

    private void fillIn(GraphDraft draft, ReadOptions options) {
        Outline parts = outline();
        requireNonNull(rows).check(draft);
        if (parts.matrices.size() > 1) {
            throw new InputException("It holds " + parts.matrices.size() + " matrices. Keep one in a file.");
        }
        refuseSecondGraph();
        parts.headings.forEach(row -> draft.ledger().mark(row.line(), Use.HEADING));
        parts.labels.forEach(row ->
                draft.ledger().mark(row.line(), row.text().split(" ").length > 2 ? Use.REMARK : Use.HEADING));
        GraphLines lines = new GraphLines(draft);
        parts.statements.forEach(lines::add);
        parts.statements.stream()
                .filter(line -> line.hasSign() && !line.isQuoted(1))
                .forEach(this::refuseWordsInCost);
        RowWriter writer = new RowWriter(draft, columns);
        parts.tables().forEach(table -> table.addTo(writer));
        List<Field> ofMatrix =
                parts.matrices.isEmpty() ? List.of() : parts.matrices.get(0).addTo(draft, parts.plainRows(), columns);
        List<TableRow> rest = parts.isNumbered ? new NumberedRows(parts).write(writer) : writeNamed(writer);
        MatrixRows.describe(ofMatrix, rest, draft);
        writer.graph.addTo(draft, columns);
        lines.finish();
        if (draft.edgeCount() == 0 && parts.statements.isEmpty()) {
            throw new InputException(
                    "It has no edges. Put them in the same file, as lines such as \"A - B 3\" or a table headed from, to, cost.");
        }
        for (Section section : parts.sections) {
            if (section.topic().isEnd()) {
                section.rows().stream()
                        .flatMap(row -> names(row, draft).stream())
                        .forEach(section.topic() == Section.Topic.START ? draft::start : draft::goal);
            }
        }
        // A number for each vertex, one to a line, could be their estimates.
        boolean loneNumbersAreFew =
                rest.stream().filter(row -> row.size() == 1 && row.hasNumber()).count()
                        < Math.max(3, draft.vertexCount());
        List<TableRow> unread = new ArrayList<>();
        for (TableRow row : rest) {
            if (!readCountOrVertices(row, loneNumbersAreFew, draft)) {
                unread.add(row);
            }
        }
        readLooseVertices(unread, draft, options.ends());
        readProse(draft);
    }

    /** Under "Graph 1" and "Graph 2" stand two problems, which must not be joined into one. */
    private void refuseSecondGraph() {
        List<Line> titles = text.filledLines()
                .filter(line ->
                        Captions.NUMBERED_TITLE.matcher(line.head(Line.HEAD)).matches())
                .limit(2)
                .toList();
        if (titles.size() == 2) {
            int last = text.allLines().mapToInt(Line::number).max().orElseThrow();
            LineSet rest = LineSet.range(titles.get(1).number(), last);
            throw new FileQuestion(
                            "Line " + titles.get(1).number() + ": Another graph begins here.",
                            FileQuestion.Choice.skipping(rest))
                    .refusal();
        }
    }

    /** Returns the rows that are left. "A B C" under "Nodes:" is one of them, and no edge, if the file has its edges in another part. */
    private List<TableRow> writeNamed(RowWriter writer) {
        boolean edgesElsewhere = outline().statements.stream().anyMatch(GraphLine::isEdge)
                || outline().sections.stream().anyMatch(section -> section.topic() == Section.Topic.EDGES);
        Map<Boolean, List<TableRow>> byListingVertices = outline().plainRows().stream()
                .collect(groupingBy(row -> edgesElsewhere && row.names().size() > 1 && isUnderVertices(row)));
        List<TableRow> rest = new NamedRows(byListingVertices.getOrDefault(false, List.of()), writer).write();
        rest.addAll(byListingVertices.getOrDefault(true, List.of()));
        return rest;
    }

    private boolean isUnderVertices(TableRow row) {
        return outline().sections.stream()
                .anyMatch(section -> section.topic() == Section.Topic.VERTICES && section.holds(row));
    }

    /** In "A -> B about 4" and "A -> B 4 km", the words would become part of a name. */
    private void refuseWordsInCost(GraphLine line) {
        Field to = line.field(1);
        Matcher name = NAME_THEN_WORDS.matcher(to.text());
        if (name.matches()
                && outline().captions.isVertex(name.group(1))
                && outline().statements.stream()
                        .noneMatch(other ->
                                other.hasSign() && other.field(0).text().equals(to.text()))) {
            throw to.error("An edge's cost must be a plain number, but " + Words.quote(name.group(2)) + " follows "
                    + Words.quote(name.group(1)) + ". If it is part of a name, put the name in quotes.");
        }
    }

    private static List<Field> names(TableRow row, GraphDraft draft) {
        return draft.has(row.joined().text()) ? List.of(row.joined()) : row.parts();
    }

    /** Reads a row of counts such as "6 9", a row under "Nodes:", or a lone number. Returns false for any other row. */
    private boolean readCountOrVertices(TableRow row, boolean loneNumbersAreFew, GraphDraft draft) {
        boolean known = names(row, draft).stream().allMatch(name -> draft.has(name.text()));
        if (row.isZeros() || holdsCounts(row, draft)) {
            draft.ledger().mark(row.line(), Use.SIZE);
        } else if (isUnderVertices(row) && (known || row.size() == 1)) {
            names(row, draft).forEach(draft::vertex);
        } else if (row.text().matches("\\d+") && loneNumbersAreFew) {
            askIfUnderFirstEdge(row, draft);
            // A lone number can be no edge. If it is an end, the user gives that anyway.
            draft.ledger().mark(row.line(), Use.REMARK);
            draft.doubt("Line " + row.line().number() + ", " + Words.quote(row.text()) + ", is left out.");
        } else {
            return false;
        }
        return true;
    }

    /** A lone number under the first edge suggests that this row is a heading, such as the ends and a budget. */
    private void askIfUnderFirstEdge(TableRow number, GraphDraft draft) {
        int line = number.line().number();
        int[] edges = outline().plainRows().stream()
                .filter(row -> row.names().size() > 1 && row.hasNumber())
                .mapToInt(row -> row.line().number())
                .toArray();
        if (edges.length > 2 && edges[0] < line && line < edges[1]) {
            draft.ledger()
                    .ask(
                            "Line " + line + ": This number parts line " + edges[0]
                                    + " from the edges, so that line may be no edge.",
                            List.of(
                                    FileQuestion.Choice.skipping(LineSet.range(edges[0], line)),
                                    FileQuestion.Choice.skipping(LineSet.of(line))));
        }
    }

    /** Whether the row counts the vertices or the edges, as "6 9" does. Numbered vertices may be more than the edges name. */
    private boolean holdsCounts(TableRow row, GraphDraft draft) {
        if (!row.parts().stream().allMatch(part -> part.text().matches("\\d{1,4}"))) {
            return false;
        }
        int[] others = row.parts().stream()
                .mapToInt(part -> Integer.parseInt(part.text()))
                .filter(count -> count != draft.edgeCount() && count != draft.vertexCount())
                .distinct()
                .toArray();
        return others.length == 0 || (others.length == 1 && others[0] > draft.vertexCount() && outline().isNumbered);
    }

    /** Two vertices that stand in no edge's row are the start and the goal. A row of every vertex is only a list of them. */
    private void readLooseVertices(List<TableRow> rest, GraphDraft draft, ReadOptions.Ends typed) {
        List<TableRow> plain = outline().plainRows();
        List<TableRow> looseRows = rest.stream()
                .filter(row -> names(row, draft).stream().allMatch(name -> draft.has(name.text())))
                .filter(row -> !row.isAllNumbers() || (row.size() == 2 && !row.equals(plain.get(0))))
                .toList();
        List<Field> loose =
                looseRows.stream().flatMap(row -> names(row, draft).stream()).toList();
        boolean overruled = !typed.starts().isEmpty()
                && !typed.goals().isEmpty()
                && plain.stream().limit(looseRows.size()).toList().equals(looseRows);
        boolean startThenGoals = looseRows.size() == 2
                && names(looseRows.get(0), draft).size() == 1
                && loose.size() < draft.vertexCount();
        if ((loose.size() == 2 || startThenGoals) && !draft.hasEnds()) {
            draft.start(loose.get(0));
            loose.stream().skip(1).forEach(draft::goal);
            draft.doubt(loose.get(0)
                    .placed(loose.get(0).quoted() + " and " + loose.get(1).quoted()
                            + " are read as the start and the goal, and not as an edge."));
        } else if (loose.size() == draft.vertexCount() || overruled) {
            loose.forEach(draft::vertex);
        }
    }

    /** A title or a comment may say which way the edges go. The rows under a label such as "Closed roads" would be read as more edges. */
    private void readProse(GraphDraft draft) {
        Map<EdgeWays, Integer> lines = new LinkedHashMap<>();
        for (TableRow row : outline().prose) {
            if (row.text().matches(CLOSED_LABEL) && !row.isComment()) {
                throw row.line()
                        .error(
                                0,
                                "A list of closed edges is not read. Take those edges out, or mark them in a column named closed.");
            }
            EdgeWays.statedIn(row.text())
                    .ifPresent(ways -> lines.putIfAbsent(ways, row.line().number()));
        }
        lines.forEach((ways, line) -> draft.suggest(ways, "line " + line + " says so"));
        if (lines.size() > 1) {
            draft.askDirection("Line " + lines.get(EdgeWays.ONE_WAY) + " speaks of one-way edges and line "
                    + lines.get(EdgeWays.TWO_WAY)
                    + " of two-way ones. To mix them, write \"A -> B 3\" and \"A - B 3\".");
        }
    }
}
