package searchlight.format.reader;

import java.util.BitSet;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Some lines of a file, by their numbers from 1. Its text form is that of {@code --skip-lines}, such as "4,7-9". */
public final class LineSet {
    public static final LineSet NONE = new LineSet(new BitSet());

    private static final Pattern RANGE = Pattern.compile("\\s*([1-9]\\d{0,6})\\s*(?:[-–]\\s*([1-9]\\d{0,6})\\s*)?");

    private final BitSet numbers;

    private LineSet(BitSet numbers) {
        this.numbers = numbers;
    }

    public static LineSet of(IntStream lines) {
        return new LineSet(lines.collect(BitSet::new, BitSet::set, BitSet::or));
    }

    public static LineSet of(int line) {
        return range(line, line);
    }

    /** Both ends are included. */
    public static LineSet range(int first, int last) {
        return of(IntStream.rangeClosed(first, last));
    }

    public static LineSet parse(String text) {
        BitSet numbers = new BitSet();
        for (String part : text.split(",", -1)) {
            Matcher range = RANGE.matcher(part);
            int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int last = first == 0 || range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (first == 0 || last < first) {
                throw new InputException(
                        "Give the lines to skip by their numbers from 1, as in 4,7-9, not " + Words.quote(text) + ".");
            }
            numbers.set(first, last + 1);
        }
        return new LineSet(numbers);
    }

    public boolean contains(int line) {
        return numbers.get(line);
    }

    public boolean isEmpty() {
        return numbers.isEmpty();
    }

    public int size() {
        return numbers.cardinality();
    }

    public LineSet and(LineSet other) {
        return of(IntStream.concat(numbers.stream(), other.numbers.stream()));
    }

    public LineSet without(int line) {
        return of(numbers.stream().filter(number -> number != line));
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",");
        int first = numbers.nextSetBit(0);
        while (first >= 0) {
            int last = numbers.nextClearBit(first) - 1;
            text.add(first == last ? Integer.toString(first) : first + "-" + last);
            first = numbers.nextSetBit(last + 1);
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LineSet set && numbers.equals(set.numbers);
    }

    @Override
    public int hashCode() {
        return numbers.hashCode();
    }
}
