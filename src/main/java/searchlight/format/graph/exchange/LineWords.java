package searchlight.format.graph.exchange;

import java.util.List;
import java.util.regex.Pattern;
import searchlight.format.text.Field;
import searchlight.format.text.Line;

/** Splits a line at its spaces, as DIMACS and Berkeley's tests do. They have no quotes and no other separators. */
final class LineWords {
    private static final Pattern WORD = Pattern.compile("\\S+");

    private LineWords() {}

    static List<Field> of(Line line) {
        if (line.length() > Line.HEAD) {
            throw line.error(Line.HEAD, "A line of this format has at most " + Line.HEAD + " characters.");
        }
        return WORD.matcher(line.head(Line.HEAD))
                .results()
                .map(word -> Field.of(line.part(word.start(), word.end())))
                .toList();
    }
}
