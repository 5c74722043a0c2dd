package searchlight.format.graph.rows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLine;
import searchlight.format.graph.GraphLines;
import searchlight.format.reader.Columns;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.RefusedReading;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** A graph written as lines or rows, in one text or over several sheets. */
public final class GraphTable {
    private static final int OPENING_LINES = 40;

    /** Two names or numbers with something between them that is not a maze's wall or floor. */
    private static final Pattern TWO_CELLS = Pattern.compile("[\\p{L}\\p{N}][^\\p{L}\\p{N}.#%@]+[\\p{L}\\p{N}]|->|→|↔");

    private static final Pattern ONE_WAY = Pattern.compile("(?i)(?<!\\p{L})(directed|one.way|digraph|arcs)\\b");
    private static final Pattern TWO_WAY =
            Pattern.compile("(?i)undirected|\\bundir\\b|two.way|both (ways|directions)|bidirectional");
    private static final Pattern CLOSED_LABEL =
            Pattern.compile("(?i)\\W*(closed|blocked|removed|forbidden)[ _](road|edge|link|street|route)s\\W*");
    private static final Pattern GROUPED_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private final SourceText text;
    private final Columns columns;
    private @Nullable TableRows rows;
    private @Nullable TableLayout layout;
    private @Nullable Fit fit;

    public GraphTable(SourceText text, Columns columns) {
        this.text = text;
        this.columns = columns;
    }

    private TableRows rows() {
        if (rows == null) {
            rows = new TableRows(text);
        }
        return rows;
    }

    private TableLayout layout() {
        if (layout == null) {
            layout = new TableLayout(rows().rows(), columns);
        }
        return layout;
    }

    public Reading reading(ReadOptions options) {
        return new Reading(MapKind.GRAPH, fit(), () -> {
            GraphDraft draft = new GraphDraft(options.spellings());
            try {
                return read(draft, options);
            } catch (InputException refusal) {
                throw new RefusedReading(refusal, draft.ledger().account());
            }
        });
    }

    public Fit fit() {
        if (fit == null) {
            fit = weigh();
        }
        return fit;
    }

    private Fit weigh() {
        if (text.opening(OPENING_LINES).stream()
                .noneMatch(line -> TWO_CELLS.matcher(line).find())) {
            return Fit.ON_REQUEST;
        }
        try {
            return new GraphSigns(layout()).fit();
        } catch (InputException strayQuote) {
            return text.content().contains("\"")
                    ? new GraphTable(new SourceText(text.content().replace('"', ' ')), columns).fit()
                    : Fit.ON_REQUEST;
        }
    }

    /** Whether its rows give only the h or the position of each vertex, or the ends. */
    public boolean describesVertices() {
        return (!fit().isAtLeast(Fit.PLAUSIBLE) || (fit() == Fit.CLEAR && new GraphSigns(layout()).listsVertices()))
                && !layout().sections.isEmpty()
                && layout().sections.stream()
                        .allMatch(section -> !section.header().isEmpty()
                                || section.topic() != Section.Topic.NONE
                                || section.rows().stream()
                                        .allMatch(row -> row.names().size() == 1
                                                && TableRow.isName(row.first())
                                                && row.size() > 1
                                                && row.size() < 5));
    }

    private OpenedFile read(GraphDraft draft, ReadOptions options) {
        AttributedGraph graph = new AttributedGraph(draft);
        GraphLines lines = new GraphLines(draft);
        layout().headings.forEach(row -> draft.ledger().mark(row.line(), Use.HEADING));
        layout().statements.forEach(lines::add);
        refuseWordsInCosts();
        refuseClosedSection();
        List<TableRow> rest = addRows(graph, draft);

        graph.finish();
        lines.finish();
        if (draft.edgeCount() == 0 && layout().statements.isEmpty()) {
            throw new InputException(
                    "It has no edges. Put them in the same file, as lines such as \"A - B 3\" or a table headed from, to, cost.");
        }
        boolean hasEnds =
                addEnds(draft) || layout().statements.stream().anyMatch(line -> line.kind() == GraphLine.Kind.START);

        new LeftoverRows(layout(), draft).read(rest, hasEnds, options.ends());
        suggestWays(draft, options);
        doubtThousands(draft);
        return draft.open(options);
    }

    private List<TableRow> addRows(AttributedGraph graph, GraphDraft draft) {
        rows().checkSize();
        TableLayout parts = layout();
        NamedRows named = new NamedRows(parts.names, draft, columns);
        if (parts.matrices.size() > 1) {
            throw new InputException("It holds " + parts.matrices.size() + " matrices. Keep one in a file.");
        }
        parts.matrices.forEach(matrix -> matrix.addTo(draft));
        parts.sections.stream()
                .filter(section -> !section.header().isEmpty())
                .forEach(section -> new HeadedRows(section, columns).addTo(graph, named, draft));
        if (parts.isNumbered()) {
            return new NumberedRows(parts).addTo(graph, named, draft, columns);
        } // Where the edges are elsewhere, a row under a label of vertices is no edge, whatever it holds.
        boolean edgesElsewhere = parts.statements.stream().anyMatch(GraphLine::isEdge)
                || parts.sections.stream().anyMatch(section -> section.topic() == Section.Topic.EDGES);
        List<TableRow> plain = new ArrayList<>();
        List<TableRow> rest = new ArrayList<>();
        for (Section section : parts.plainSections()) {
            boolean ofVertices = edgesElsewhere && section.topic() == Section.Topic.VERTICES;
            section.rows().forEach(row -> (ofVertices && named.nameCount(row) > 1 ? rest : plain).add(row));
        }
        rest.addAll(named.addTo(graph, plain));
        return rest;
    }

    /** In "A -> B about 4" and "A -> B 4 km", the words would become part of a name. */
    private void refuseWordsInCosts() {
        for (GraphLine line : layout().statements) {
            if (line.hasSign() && !line.isQuoted(1)) {
                Matcher name = Pattern.compile("(\\p{Lu}.*?) ([\\p{Ll}~≈<>].*|\\d\\S* ?\\p{Ll}+)")
                        .matcher(line.field(1).text());
                boolean once = layout().statements.stream()
                        .filter(other -> other.hasSign()
                                && other.field(0).text().equals(line.field(1).text()))
                        .findAny()
                        .isEmpty();
                if (name.matches() && once && layout().names.isVertex(name.group(1))) {
                    throw line.field(1)
                            .error("An edge's cost must be a plain number, but " + Words.quote(name.group(2))
                                    + " follows " + Words.quote(name.group(1))
                                    + ". If it is part of a name, put the name in quotes.");
                }
            }
        }
    }

    private boolean addEnds(GraphDraft draft) {
        List<Section> ends = layout().sections.stream()
                .filter(section -> section.topic().isEnd())
                .toList();
        for (Section section : ends) {
            Consumer<Field> add = section.topic() == Section.Topic.START ? draft::start : draft::goal;
            for (TableRow row : section.rows()) {
                (draft.has(row.joined().text()) ? List.of(row.joined()) : row.parts()).forEach(add);
            }
        }
        return !ends.isEmpty();
    }

    private void suggestWays(GraphDraft draft, ReadOptions options) {
        Map<Boolean, Integer> lines = new LinkedHashMap<>();
        for (TableRow row : layout().prose) {
            boolean oneWay = ONE_WAY.matcher(row.text()).find();
            if (oneWay != TWO_WAY.matcher(row.text()).find()) {
                lines.putIfAbsent(oneWay, row.line().number());
            }
        }
        lines.forEach((oneWay, line) -> draft.suggest(EdgeWays.of(oneWay), "line " + line + " says so"));
        if (lines.size() > 1 && options.edges() == null && draft.lacksDirections()) {
            draft.askDirection("Line " + lines.get(true) + " speaks of one-way edges and line " + lines.get(false)
                    + " of two-way ones. To mix them, write \"A -> B 3\" and \"A - B 3\".");
        }
    }

    /** The rows under a label such as "Closed roads" would be read as more edges. */
    private void refuseClosedSection() {
        for (TableRow row : layout().prose) {
            if (CLOSED_LABEL.matcher(row.text()).matches() && !row.isComment()) {
                throw row.line()
                        .error(
                                0,
                                "A list of closed edges is not read. Take those edges out, or mark them in a column named closed.");
            }
        }
    }

    /** Where semicolons part the cells, a point often groups thousands. */
    private void doubtThousands(GraphDraft draft) {
        layout().rows.stream()
                .filter(row -> !row.isComment() && !row.spaced() && row.text().contains(";"))
                .flatMap(row -> row.parts().stream())
                .filter(part -> part.matches(GROUPED_THOUSANDS))
                .findFirst()
                .ifPresent(part ->
                        draft.doubt(part.placed("The point in " + part.text() + " is read as a decimal point.")));
    }
}
