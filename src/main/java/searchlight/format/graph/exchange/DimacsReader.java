package searchlight.format.graph.exchange;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.nio.dimacs.DIMACSEventDrivenImporter;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLines;
import searchlight.format.graph.Link;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.option.Numbers;

/** Reads DIMACS: a line "p sp 4 5", and then "a 1 2 7" for each one-way edge, or "e 1 2" for each two-way one. */
public final class DimacsReader implements MapReader {
    private static final int LINES_OF_TITLE = 2;
    private static final Pattern PROBLEM = Pattern.compile("p\\s+(\\p{L}+)\\s+(\\d{1,9})\\s+(\\d{1,10})");
    private static final Pattern EDGE = Pattern.compile("[ae](\\s+\\d{1,9}){2}(\\s+(\\S+))?");
    private static final Pattern POSITION = Pattern.compile("v\\s+(\\d+)\\s+(\\S+\\s+\\S+)");
    private static final Pattern END = Pattern.compile("(?:([st])\\s+(\\d+))|n\\s+(\\d+)\\s+([st])");

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        Optional<Line> first = statements(source.text())
                .limit(1 + LINES_OF_TITLE)
                .filter(DimacsReader::isProblem)
                .findFirst();
        Matcher problem = PROBLEM.matcher(first.map(DimacsReader::plain).orElse(""));
        if (!problem.matches() || !problem.group(1).matches("\\w{2,}(?<!cnf)")) {
            return Optional.empty();
        }
        Field header = Field.of(first.orElseThrow());
        int vertexCount = Integer.parseInt(problem.group(2));
        GraphDraft draft = new GraphDraft();
        IntStream.rangeClosed(1, vertexCount)
                .forEach(vertex -> draft.vertex(header.withText(Integer.toString(vertex))));
        List<Line> edges = new ArrayList<>();
        statements(source.text()).dropWhile(line -> !isProblem(line)).skip(1).forEach(line -> sort(line, edges, draft));
        addEdges(plain(first.orElseThrow()), edges, draft);
        if (edges.size() != Long.parseLong(problem.group(3))) {
            draft.doubt(header.placed("It promises " + problem.group(3) + " edges, and " + edges.size() + " follow."));
        }
        if (problem.group(1).matches("max|min")) {
            draft.doubt("This is a flow problem, whose capacities are read as costs.");
        }
        return Optional.of(draft.open(options));
    }

    private static Stream<Line> statements(SourceText text) {
        return text.filledLines()
                .map(Line::stripped)
                .filter(line -> !line.head(2).matches("(?i)c\\s?|%.?"));
    }

    private static boolean isProblem(Line line) {
        return PROBLEM.matcher(plain(line)).matches();
    }

    private static String plain(Line line) {
        return line.head(Line.HEAD).toLowerCase(Locale.ROOT);
    }

    /** The library passes over the lines that are no edges, and over a cost that is no number. */
    private static void sort(Line line, List<Line> edges, GraphDraft draft) {
        Field whole = Field.of(line);
        Matcher edge = EDGE.matcher(plain(line));
        Matcher position = POSITION.matcher(plain(line));
        Matcher end = END.matcher(plain(line));
        if (edges.size() > 2 * Graph.MOST_EDGES) {
            throw GraphLines.tooMany(line);
        } else if (edge.matches()
                && (edge.group(3) == null || edge.group(3).matches("-?\\d*\\.?\\d+(e[-+]?\\d{1,2})?"))) {
            edges.add(line);
        } else if (position.matches()) {
            draft.position(
                    whole.withText(position.group(1)),
                    whole.withText(position.group(2)).read(Position::parse));
        } else if (end.matches()) {
            Field vertex = whole.withText(end.group(end.group(1) != null ? 2 : 3));
            Consumer<Field> add = plain(line).contains("s") ? draft::start : draft::goal;
            add.accept(vertex);
        } else {
            throw whole.error(
                    "Expected a DIMACS edge, such as \"a 1 2 7\" or \"e 1 2\", but found " + whole.quoted() + ".");
        }
    }

    private static void addEdges(String problem, List<Line> edges, GraphDraft draft) {
        Iterator<Line> lines = edges.iterator();
        DIMACSEventDrivenImporter importer =
                new DIMACSEventDrivenImporter().renumberVertices(false).zeroBasedNumbering(false);
        importer.addEdgeConsumer(edge -> {
            Line line = lines.next();
            Field place = Field.of(line);
            draft.edge(
                    place.withText(edge.getFirst().toString()),
                    place.withText(edge.getSecond().toString()),
                    edge.getThird() == null ? null : place.withText(Numbers.plain(edge.getThird())),
                    Link.Way.of(plain(line).startsWith("a")));
        });
        importer.importInput(
                new StringReader(edges.stream().map(DimacsReader::plain).collect(joining("\n", problem + "\n", ""))));
    }
}
