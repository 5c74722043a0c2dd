package searchlight.format.graph.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;

/** Reads a test of Berkeley's Pacman projects that holds a graph or a gridworld. */
public final class BerkeleyReader implements MapReader {
    private static final Pattern SIGN = Pattern.compile("(?i)start_state\\s*:.*|grid\\s*:\\s*\"\"\"");
    private static final Pattern ENDS = Pattern.compile("(?i)(start_state|goal_states)\\s*:.*");
    private static final int OPENING_LINES = 200;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = options.kept(source.text());
        if (text.opening(OPENING_LINES).stream().noneMatch(SIGN.asMatchPredicate())) {
            return Optional.empty();
        }
        BerkeleyKeys keys = new BerkeleyKeys(text);
        if (!keys.block("graph").isEmpty()) {
            return Optional.of(graph(keys).open(options));
        }
        return keys.block("grid").isEmpty() ? Optional.empty() : Optional.of(new BerkeleyGridworld(keys).open());
    }

    /** Its ends, lines of "from action to cost", and any heuristic. */
    private static GraphDraft graph(BerkeleyKeys keys) {
        GraphDraft draft = new GraphDraft();
        List<Line> lines = uncommented(keys.block("graph"));
        lines.stream().filter(line -> !givesEnds(line)).forEach(line -> addEdge(LineWords.of(line), draft));
        lines.stream().filter(BerkeleyReader::givesEnds).forEach(line -> addEnds(line, draft));
        for (Line line : uncommented(keys.block("heuristic"))) {
            List<Field> words = LineWords.of(line);
            if (words.size() != 2) {
                throw words.get(0).error("Write a state and its h on each line of the heuristic.");
            }
            draft.estimate(words.get(0), words.get(1));
        }
        return draft;
    }

    private static List<Line> uncommented(List<Line> lines) {
        return lines.stream().filter(line -> line.at(0) != '#').toList();
    }

    private static boolean givesEnds(Line line) {
        return ENDS.matcher(line.head(Line.HEAD)).matches();
    }

    private static void addEnds(Line line, GraphDraft draft) {
        String head = line.head(Line.HEAD).toLowerCase(Locale.ROOT);
        for (Field state : LineWords.of(line.from(head.indexOf(':') + 1))) {
            // A goal that no edge reaches is a state all the same.
            draft.vertex(state);
            if (head.startsWith("start")) {
                draft.start(state);
            } else {
                draft.goal(state);
            }
        }
    }

    private static void addEdge(List<Field> words, GraphDraft draft) {
        Field from = words.get(0);
        if (words.size() != 3 && words.size() != 4) {
            throw from.error("Expected an edge as its start, an action, its end and perhaps a cost.");
        }
        draft.edge(
                from, words.get(2), words.size() == 4 ? words.get(3) : new Field("1", from.place()), Link.Way.ONE_WAY);
    }
}
