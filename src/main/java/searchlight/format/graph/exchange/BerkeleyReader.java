package searchlight.format.graph.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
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

/** Reads the graph of a test in Berkeley's Pacman projects: its ends, lines "from action to cost", and any heuristic. */
public final class BerkeleyReader implements MapReader {
    private static final String QUOTES = "\"\"\"";
    private static final Pattern START = Pattern.compile("(?i)start_state\\s*:.*");
    private static final int OPENING_LINES = 200;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = source.text();
        if (text.opening(OPENING_LINES).stream().noneMatch(START.asMatchPredicate())) {
            return Optional.empty();
        }
        List<List<Field>> lines = block(text, "graph");
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        GraphDraft draft = new GraphDraft();
        lines.forEach(words -> add(words, draft));
        // A goal that no edge reaches is a state all the same.
        lines.stream()
                .filter(words -> words.get(0).text().matches("(?i)start_state|goal_states"))
                .forEach(words -> words.stream().skip(1).forEach(draft::vertex));
        for (List<Field> words : block(text, "heuristic")) {
            if (words.size() != 2) {
                throw words.get(0).error("Write a state and its h on each line of the heuristic.");
            }
            draft.estimate(words.get(0), words.get(1));
        }
        return Optional.of(draft.open(options));
    }

    private static void add(List<Field> words, GraphDraft draft) {
        Field first = words.get(0);
        List<Field> rest = words.subList(1, words.size());
        switch (first.text().toLowerCase(Locale.ROOT)) {
            case "start_state" -> rest.forEach(draft::start);
            case "goal_states" -> rest.forEach(draft::goal);
            default -> {
                if (words.size() != 3 && words.size() != 4) {
                    throw first.error("Expected an edge as its start, an action, its end and perhaps a cost.");
                }
                draft.edge(
                        first, words.get(2), words.size() == 4 ? words.get(3) : first.withText("1"), Link.Way.ONE_WAY);
            }
        }
    }

    /** The words of each line between the triple quotes after this key. */
    private static List<List<Field>> block(SourceText text, String key) {
        return text.filledLines()
                .map(Line::stripped)
                .dropWhile(line -> !line.head(Line.HEAD).matches("(?i)" + key + "\\s*:\\s*" + QUOTES))
                .skip(1)
                .takeWhile(line -> !line.head(3).equals(QUOTES))
                .filter(line -> line.at(0) != '#')
                .limit(GraphLines.MOST_LINES)
                .map(line -> Pattern.compile("(?i)^(start_state|goal_states)\\s*:|\\S+")
                        .matcher(line.head(Line.HEAD))
                        .results()
                        .map(word ->
                                Field.of(line.part(word.start(), word.group(1) != null ? word.end(1) : word.end())))
                        .toList())
                .toList();
    }
}
