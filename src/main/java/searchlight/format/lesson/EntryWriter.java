package searchlight.format.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import searchlight.format.text.Quoting;

/** Writes the lines of one scene, or of a file's heading, so that any text reads back as it was. */
final class EntryWriter {
    /**
     * @param value the entry's value, or the text after the bar
     */
    record Written(String key, String value, String text) {}

    private final List<Written> lines = new ArrayList<>();

    void entry(String key, String value) {
        if (value.isEmpty() || Quoting.isPlain(value)) {
            lines.add(new Written(key, value, value.isEmpty() ? key + ":" : key + ": " + value));
        } else {
            quotedEntry(key, value);
        }
    }

    /** For a name that would otherwise be read as a word of the format, such as "none". */
    void quotedEntry(String key, String value) {
        lines.add(new Written(key, value, key + ": " + Quoting.quoted(value)));
    }

    void block(String key, Stream<String> rows) {
        block(key, "", rows);
    }

    void block(String key, String value, Stream<String> rows) {
        entry(key, value);
        rows.forEach(row -> lines.add(new Written(key, row, row.isEmpty() ? "|" : "| " + row)));
    }

    /** Text of any number of lines; nothing if it is empty. */
    void prose(String key, String text) {
        if (!text.isEmpty()) {
            prose(key, "", text);
        }
    }

    /** A value with text under it. */
    void prose(String key, String value, String text) {
        List<String> rows = text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
        if (rows.stream().allMatch(Quoting::isPrintable)) {
            block(key, value, rows.stream());
        } else {
            entry(key, value.isEmpty() ? text : value + "\n" + text);
        }
    }

    List<Written> lines() {
        return lines;
    }
}
