package searchlight.format.text;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** A value that would not survive as plain text is written as a JSON string. */
public final class Quoting {
    private Quoting() {}

    public static boolean isPrintable(String text) {
        return text.codePoints().allMatch(Quoting::isPrintable);
    }

    private static boolean isPrintable(int point) {
        return point == '\t' || (!Character.isISOControl(point) && Character.getType(point) != Character.SURROGATE);
    }

    public static boolean isPlain(String text) {
        return isPrintable(text)
                && !Line.isSpace(text.charAt(0))
                && !Line.isSpace(text.charAt(text.length() - 1))
                && unquoted(text).isEmpty();
    }

    public static String quoted(String text) {
        return text.codePoints().mapToObj(Quoting::escaped).collect(joining("", "\"", "\""));
    }

    private static String escaped(int point) {
        return switch (point) {
            case '"', '\\' -> "\\" + (char) point;
            case '\n' -> "\\n";
            case '\t' -> "\\t";
            default -> isPrintable(point) ? Character.toString(point) : String.format(Locale.ROOT, "\\u%04x", point);
        };
    }

    /** Empty unless the whole text is one JSON string. */
    public static Optional<String> unquoted(String text) {
        if (!text.startsWith("\"") || !text.endsWith("\"")) {
            return Optional.empty();
        }
        try (JsonParser parser = new JsonFactory().createParser(text.toCharArray())) {
            parser.nextToken();
            String value = parser.getText();
            return parser.currentLocation().getCharOffset() == text.length() ? Optional.of(value) : Optional.empty();
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }
}
