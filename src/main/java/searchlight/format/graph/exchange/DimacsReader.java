package searchlight.format.graph.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;

/** Reads DIMACS: a line "p sp 4 5", and then "a 1 2 7" for each one-way edge, or "e 1 2" for each two-way one. */
public final class DimacsReader implements MapReader {
    private static final int LINES_OF_TITLE = 2;
    private static final Pattern PROBLEM = Pattern.compile("p\\s+(?!cnf)[a-z]{2,}\\s+\\d{1,9}\\s+\\d{1,10}");
    private static final String VERTEX = "\\s+\\d{1,9}";
    private static final String NUMBER = "\\s+[-+]?\\d*\\.?\\d+(e[-+]?\\d{1,2})?";
    private static final Pattern EDGE = Pattern.compile("[ae]" + VERTEX + VERTEX + "(" + NUMBER + ")?");

    /** An arc of a minimum-cost flow has its least flow, its capacity and its cost. */
    private static final Pattern FLOW_ARC = Pattern.compile("a" + VERTEX + VERTEX + "(" + NUMBER + "){3}");

    private static final Pattern SUPPLY = Pattern.compile("n" + VERTEX + NUMBER);
    private static final Pattern POSITION = Pattern.compile("v" + VERTEX + NUMBER + NUMBER);
    private static final Pattern END = Pattern.compile("[st]" + VERTEX + "|n" + VERTEX + "\\s+[st]");

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = options.kept(source.text());
        return statements(text)
                .limit(1 + LINES_OF_TITLE)
                .filter(line -> is(PROBLEM, line))
                .findFirst()
                .map(problem -> new Network(problem, options)
                        .read(statements(text).filter(line -> line.number() > problem.number())));
    }

    private static Stream<Line> statements(SourceText text) {
        return text.filledLines()
                .map(Line::stripped)
                .filter(line -> !line.head(2).matches("(?i)c\\s?|%.?"));
    }

    private static boolean is(Pattern pattern, Line line) {
        return pattern.matcher(line.head(Line.HEAD).toLowerCase(Locale.ROOT)).matches();
    }

    /** The problem line and the statements below it. */
    private static final class Network {
        private final GraphDraft draft = new GraphDraft();
        private final List<Field> supplies = new ArrayList<>();
        private final List<Field> header;
        private final ReadOptions options;
        private final String type;
        private final int vertexCount;
        private int edgeCount;

        Network(Line problem, ReadOptions options) {
            this.options = options;
            header = LineWords.of(problem);
            type = header.get(1).text().toLowerCase(Locale.ROOT);
            vertexCount = Integer.parseInt(header.get(2).text());
            Graph.checkSize(vertexCount, 0);
        }

        OpenedFile read(Stream<Line> statements) {
            IntStream.rangeClosed(1, vertexCount)
                    .forEach(vertex -> draft.vertex(
                            new Field(Integer.toString(vertex), header.get(2).place())));
            statements.forEach(this::add);
            if (supplies.size() == 1) {
                draft.start(supplies.get(0));
            }
            Field promised = header.get(3);
            if (edgeCount != Long.parseLong(promised.text())) {
                draft.doubt(header.get(0)
                        .placed("It promises " + promised.text() + " edges, and " + edgeCount + " follow."));
            }
            if (type.equals("min")) {
                draft.doubt("This is a flow problem. A route is found for one unit, by the arcs' costs.");
            }
            OpenedFile opened = draft.open(options);
            return type.equals("max") && !options.columns().has(Use.COST.id())
                    ? opened.withQuestion(ExchangedGraph.costQuestion(
                            header.get(1).placed("This is a flow problem, whose arcs have capacities and no costs."),
                            "Take the capacities as costs",
                            "4"))
                    : opened;
        }

        private void add(Line line) {
            List<Field> words = LineWords.of(line);
            Field last = words.get(words.size() - 1);
            if (is(EDGE, line) || (type.equals("min") && is(FLOW_ARC, line))) {
                edge(words);
            } else if (is(POSITION, line)) {
                draft.position(vertex(words.get(1)), words.get(2), last);
            } else if (is(END, line) && line.text().matches("(?i).*s.*")) {
                draft.start(vertex(words.get(1)));
            } else if (is(END, line)) {
                draft.goal(vertex(words.get(1)));
            } else if (type.equals("min") && is(SUPPLY, line)) {
                supply(vertex(words.get(1)), Double.parseDouble(last.text()));
            } else {
                Field whole = Field.of(line);
                throw whole.error(
                        "Expected a DIMACS edge, such as \"a 1 2 7\" or \"e 1 2\", but found " + whole.quoted() + ".");
            }
        }

        private void edge(List<Field> words) {
            Graph.checkSize(0, ++edgeCount / 2);
            boolean closed =
                    words.size() == 6 && Double.parseDouble(words.get(4).text()) == 0;
            boolean priced = words.size() > 3
                    && !Columns.ABSENT.equals(options.columns().byRole().get(Use.COST.id()));
            if (!closed) {
                draft.edge(
                        vertex(words.get(1)),
                        vertex(words.get(2)),
                        priced ? words.get(words.size() - 1) : null,
                        Link.Way.of(words.get(0).text().equalsIgnoreCase("a")));
            }
        }

        private void supply(Field vertex, double amount) {
            if (amount > 0) {
                supplies.add(vertex);
            } else if (amount < 0) {
                draft.goal(vertex);
            }
        }

        /** "07" is vertex 7. */
        private static Field vertex(Field number) {
            return number.withText(Integer.toString(Integer.parseInt(number.text())));
        }
    }
}
