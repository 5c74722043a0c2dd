package searchlight.format.graph.exchange;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.Words;

/** The values of one of Berkeley's tests. Each is in quotes after its key, or on the lines between triple quotes. */
record BerkeleyKeys(SourceText text) {
    private static final String QUOTES = "\"\"\"";
    private static final int MOST_LINES = 4 * Graph.MOST_EDGES;

    /** The lines that are not blank, without their indentation. Empty if there is no such key. */
    List<Line> block(String key) {
        List<Line> lines = text.filledLines()
                .map(Line::stripped)
                .dropWhile(line -> !line.head(Line.HEAD).matches("(?i)" + key + "\\s*:\\s*" + QUOTES))
                .skip(1)
                .takeWhile(line -> !line.head(QUOTES.length()).equals(QUOTES))
                .limit(MOST_LINES + 1)
                .toList();
        if (lines.size() > MOST_LINES) {
            throw lines.get(MOST_LINES)
                    .error(0, "A test's " + key + " has at most " + Words.count(MOST_LINES, "line") + ".");
        }
        return lines;
    }

    /** Of a key that is given twice the later value counts, as it does for Berkeley's autograder. */
    Optional<Field> value(String key) {
        Pattern entry = Pattern.compile("(?i)\\s*" + key + "\\s*:\\s*\"?([^\"]*)\"?\\s*");
        return text.filledLines()
                .flatMap(line -> {
                    Matcher found = entry.matcher(line.head(Line.HEAD));
                    return found.matches()
                            ? Stream.of(Field.of(
                                    line.part(found.start(1), found.end(1)).stripped()))
                            : Stream.empty();
                })
                .reduce((earlier, later) -> later);
    }
}
