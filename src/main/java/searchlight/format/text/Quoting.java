package searchlight.format.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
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
        StringWriter out = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.setHighestNonEscapedChar(isPrintable(text.replace('\n', ' ')) ? 0 : '~')
                    .writeString(text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString();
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
