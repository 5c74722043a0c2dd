package searchlight.format.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;

/** The line before a contest's grid that gives its size: "5", "5 7", or those two numbers on a line each. */
final class SizeLine {
    private static final Pattern NUMBERS =
            Pattern.compile("[1-9]\\d{0,17}(([ \t,;]+|\\s*[x×]\\s*)[1-9]\\d{0,17}([ \t,;]+\\d{1,17})?)?[ \t,;]*");

    private final List<Line> lines;
    private final List<Long> numbers = new ArrayList<>();
    private int taken;

    SizeLine(List<Line> lines, Separator separator) {
        this.lines = lines;
        while (taken < lines.size() - 1 && numbers.size() < 2 && givesSize(separator)) {
            numbers.addAll(numbers(lines.get(taken++)));
        }
    }

    private static List<Long> numbers(Line line) {
        return Arrays.stream(line.head(Line.HEAD).strip().split("\\D+"))
                .limit(2)
                .map(Long::valueOf)
                .toList();
    }

    /** A line as wide as the rows is a row, unless it gives their size exactly. */
    private boolean givesSize(Separator separator) {
        String head = lines.get(taken).head(Line.HEAD).strip();
        if (!NUMBERS.matcher(head).matches()) {
            return false;
        }
        List<Long> given = numbers(lines.get(taken));
        int width = width(lines.get(lines.size() - 1), separator);
        int rows = lines.size() - taken - 1;
        if (separator == Separator.NONE && given.size() > 1) {
            return true;
        }
        if (width(lines.get(taken), separator) == width) {
            return given.get(0) == rows && given.get(given.size() - 1) == width && width > 1;
        }
        return width(lines.get(taken), separator) != width(lines.get(taken + 1), separator)
                || given.contains((long) rows - 1);
    }

    private static int width(Line line, Separator separator) {
        Row row = separator.split(line);
        return row.filledSize() - row.firstFilled();
    }

    List<Line> rest() {
        return lines.subList(taken, lines.size());
    }

    /** Either order will do, since contests differ. */
    void check(SymbolSheet sheet) {
        List<Long> actual = List.of((long) sheet.rows(), (long) sheet.columns());
        if (numbers.size() > 1
                ? !Set.copyOf(numbers.subList(0, 2)).equals(Set.copyOf(actual))
                : taken > 0 && sheet.rows() != numbers.get(0)) {
            throw lines.get(0)
                    .error(
                            0,
                            "This line gives the size as "
                                    + numbers.stream().map(String::valueOf).collect(joining("×"))
                                    + ", but the map under it is " + sheet.rows() + "×" + sheet.columns()
                                    + ". Correct it, or take it out.");
        }
    }
}
