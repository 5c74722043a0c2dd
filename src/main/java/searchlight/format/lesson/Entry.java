package searchlight.format.lesson;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * One {@code key: value} line of our own format, with the {@code |} lines under it.
 *
 * @param value with any quotes taken off
 * @param quoted whether it had them, which makes a word such as "none" plain text
 */
record Entry(Line line, String key, String value, boolean quoted, List<Line> block) {
    static Entry parse(Line line) {
        String text = line.text();
        int colon = text.indexOf(':');
        if (colon < 1) {
            throw line.error(
                    0,
                    "Expected \"key: value\", or a line of a map or of notes beginning with |, but found "
                            + Words.quote(text) + ".");
        }
        String key = line.part(0, colon).stripped().text().toLowerCase(Locale.ROOT);
        Line value = line.from(colon + 1).stripped();
        Optional<String> unquoted = Quoting.unquoted(value.text());
        return new Entry(value, key, unquoted.orElseGet(value::text), unquoted.isPresent(), new ArrayList<>());
    }

    boolean is(String word) {
        return !quoted && value.equalsIgnoreCase(word);
    }

    /** The value and the block as one text. */
    String text() {
        Stream<String> first = value.isEmpty() ? Stream.empty() : Stream.of(value);
        return Stream.concat(first, block.stream().map(Line::text)).collect(joining("\n"));
    }

    /** Reads the entry's text, adding its line and column to any complaint. */
    <T> T read(Function<String, T> reading) {
        try {
            return reading.apply(text());
        } catch (InputException problem) {
            throw new InputException(line.position(0) + ": " + problem.getMessage(), problem);
        }
    }

    InputException error(String cause) {
        return line.error(0, cause);
    }
}
