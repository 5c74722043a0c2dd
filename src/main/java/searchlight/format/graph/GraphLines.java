package searchlight.format.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/** Puts lines of our own notation into a draft. It is strict, where other programs' formats get the benefit of a doubt. */
public final class GraphLines {
    /** For any graph that is written as lines or rows. */
    public static final int MOST_LINES = 20_000;

    private static final Pattern LOOSE_SIGN = Pattern.compile("->|<-|[→←↔]|\\s[-–—]+[\\s\\d(]|^[-–—]|[-–—]$");

    private final GraphDraft draft;
    private final Map<List<Integer>, Link> linkByMove = new HashMap<>();
    private final List<Field> estimated = new ArrayList<>();

    public GraphLines(GraphDraft draft) {
        this.draft = draft;
    }

    /** The lines that say something, stripped. */
    public static Stream<Line> meaningful(Stream<Line> lines) {
        return lines.map(Line::stripped).filter(line -> line.length() > 0 && !GraphLine.isComment(line));
    }

    public static InputException tooMany(Line line) {
        return line.error(
                0,
                "A graph has at most " + Words.count(Graph.MOST_VERTICES, "vertex") + " and "
                        + Words.count(Graph.MOST_EDGES, "edge") + ", in " + Words.count(MOST_LINES, "line") + ".");
    }

    public static String expectation(String found) {
        return "Expected an edge such as \"A - B 3\" or \"A -> B 3\", or \"h(A) = 9\", \"at(A) = 1, 2\", \"start: A\" or \"goal: B\", but found "
                + Words.quote(found) + ".";
    }

    /** A graph of which every line is in this notation. */
    public static GraphPuzzle read(Stream<Line> lines) {
        List<Line> all = meaningful(lines).limit(MOST_LINES + 1).toList();
        if (all.size() > MOST_LINES) {
            throw tooMany(all.get(MOST_LINES));
        }
        GraphLines reading = new GraphLines(new GraphDraft());
        for (Line line : all) {
            reading.add(GraphLine.parse(line).orElseThrow(() -> line.error(0, expectation(line.head(Line.HEAD)))));
        }
        reading.finish();
        return reading.draft.puzzle(null);
    }

    public void add(GraphLine line) {
        switch (line.kind()) {
            case HEADING -> {}
            case ONE_WAY, TWO_WAY, TIGHT, ROW -> addEdge(line);
            case VERTEX -> draft.vertex(name(line, 0));
            case POSITION -> {
                draft.position(name(line, 0), line.field(1).read(Position::parse));
                draft.ledger().mark(line.field(1), Use.X);
            }
            case START -> draft.start(line.field(0));
            case GOAL -> draft.goal(line.field(0));
            case H -> {
                estimated.add(line.field(0));
                draft.estimate(line.field(0), line.field(1));
            }
        }
    }

    /** Refuses an h for a vertex that no line has named. */
    public void finish() {
        for (Field name : estimated) {
            if (!draft.has(name.text())) {
                throw name.error("The graph has no vertex called " + name.quoted() + ".");
            }
        }
    }

    private static Field name(GraphLine line, int part) {
        Line written = line.parts().get(part);
        Matcher sign = LOOSE_SIGN.matcher(written.text());
        if (!line.isQuoted(part) && sign.find()) {
            throw written.error(
                    sign.start(),
                    "A line holds one edge, as in \"A -> B 3\". A name with a dash or an arrow of its own goes in quotes.");
        }
        return line.field(part);
    }

    private void addEdge(GraphLine line) {
        if (line.hasSign() && line.hasCost()) {
            // Only a spreadsheet's row may have a decimal comma.
            line.field(2).read(Edge::parseCost);
        }
        boolean oneWay = line.kind() == GraphLine.Kind.ONE_WAY;
        Link link =
                draft.edge(name(line, 0), name(line, 1), line.hasCost() ? line.field(2) : null, Link.Way.of(oneWay));
        for (List<Integer> move : oneWay ? List.of(link.forth()) : List.of(link.forth(), link.back())) {
            Link earlier = linkByMove.putIfAbsent(move, link);
            if (earlier != null && (earlier.cost() != link.cost() || earlier.way() != link.way())) {
                throw link.source()
                        .error("An earlier line joins " + line.field(0).quoted() + " and "
                                + line.field(1).quoted()
                                + " differently, at cost " + Cost.text(earlier.cost())
                                + ". For a cost each way, write two edges with ->.");
            }
        }
    }
}
