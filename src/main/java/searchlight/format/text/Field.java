package searchlight.format.text;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * A name or a number taken from a file, without its quotes.
 *
 * @param place such as "Line 3, column 7"; worked out only for a message
 * @param start where it stands in the file's text, up to {@code end}; both are 0 where that is not known
 */
public record Field(String text, Supplier<String> place, int start, int end) {
    private static final Pattern NUMBER = Pattern.compile("(?i)[-+−]?[.,]?\\p{Nd}[\\p{Nd}.,．]*+(e[-+]?\\d+)?");

    public Field(String text, Supplier<String> place) {
        this(text, place, 0, 0);
    }

    public static Field of(Line part) {
        return new Field(part.text(), () -> part.position(0), part.start(), part.end());
    }

    public static boolean isNumber(String text) {
        // Nearly every cell of a large map is one character.
        return text.length() == 1
                ? Character.isDigit(text.charAt(0))
                : NUMBER.matcher(text).matches();
    }

    public boolean isNumber() {
        return isNumber(text);
    }

    /** Whether they are 0, 1, 2 and on, or 1, 2, 3 and on. */
    public static boolean countUp(List<Field> fields) {
        int first = !fields.isEmpty() && fields.get(0).text().equals("0") ? 0 : 1;
        return IntStream.range(0, fields.size())
                .allMatch(index -> fields.get(index).text().equals("" + (first + index)));
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public boolean matches(Pattern pattern) {
        return pattern.matcher(text).matches();
    }

    public Field withText(String other) {
        return new Field(other, place, start, end);
    }

    public String quoted() {
        return Words.quote(text);
    }

    /** The sentence, with this field's place before it. */
    public String placed(String sentence) {
        return place.get() + ": " + sentence;
    }

    public InputException error(String cause) {
        return new InputException(placed(cause));
    }

    /** Reads the text, adding its place to any complaint. */
    public <T> T read(Function<String, T> reading) {
        try {
            return reading.apply(text);
        } catch (InputException problem) {
            throw new InputException(placed(problem.getMessage()), problem);
        }
    }
}
