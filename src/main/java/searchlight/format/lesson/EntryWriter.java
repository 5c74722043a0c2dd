package searchlight.format.lesson;

import java.util.List;
import java.util.stream.Stream;
import searchlight.format.text.Quoting;

/** Writes the lines of our own format, so that any text reads back as it was. */
final class EntryWriter {
    private final StringBuilder out = new StringBuilder();

    /** A line as it stands. */
    void line(String text) {
        out.append(text).append('\n');
    }

    void entry(String key, String value) {
        line(value.isEmpty() ? key + ":" : key + ": " + (Quoting.isPlain(value) ? value : Quoting.quoted(value)));
    }

    void block(String key, Stream<String> lines) {
        line(key + ":");
        lines.forEach(text -> line(text.isEmpty() ? "|" : "| " + text));
    }

    /** Text of any number of lines; nothing if it is empty. */
    void prose(String key, String text) {
        List<String> lines = List.of(text.split("\n", -1));
        if (!lines.stream().allMatch(Quoting::isPrintable)) {
            entry(key, text);
        } else if (!text.isEmpty()) {
            block(key, lines.stream());
        }
    }

    String text() {
        return out.toString();
    }
}
