package searchlight.format.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.Line;

/**
 * A contest's input that holds more than a size line and its grid: a count of cases before it, positions before or after the
 * rows, or further cases.
 *
 * @param kept the size line and the first grid's rows
 * @param skipped the first other line that could matter
 */
record ContestInput(List<Line> kept, Optional<Line> skipped) {
    private static final int MOST_LINES_OF_POSITIONS = 2;

    private static final Pattern POSITIONS = Pattern.compile("[(\\[]?\\d{1,4}([\\s,;()\\[\\]]+\\d{1,4}){1,3}[)\\]]?");

    /** Any other text is kept whole. */
    static ContestInput of(List<Line> given) {
        List<Line> lines = given.stream().filter(line -> !line.isBlank()).toList();
        return sized(lines)
                .or(() -> drawn(lines))
                .or(() -> square(lines))
                .orElse(new ContestInput(given, Optional.empty()));
    }

    /** Numbers with gaps between them are no row of a map that is drawn without. One line of them above may be its size. */
    private static Optional<ContestInput> drawn(List<Line> lines) {
        Predicate<Line> isPositions =
                line -> POSITIONS.matcher(line.head(Line.HEAD).strip()).matches();
        int above = (int) lines.stream().takeWhile(isPositions).count();
        List<Line> rows =
                lines.stream().skip(above).takeWhile(isPositions.negate()).toList();
        List<Line> below = lines.subList(above + rows.size(), lines.size());
        boolean sized = above == 1
                && !numbers(lines.get(0)).contains(0)
                && numbers(lines.get(0)).size() < 4;
        List<Line> aside = Stream.concat(lines.stream().limit(sized ? 0 : above), below.stream())
                .toList();
        boolean fits = !aside.isEmpty()
                && rows.size() > 1
                && below.stream().allMatch(isPositions)
                && Separator.of(rows) == Separator.NONE
                && rows.stream().anyMatch(row -> row.stripped().length() > 1);
        return fits
                ? Optional.of(new ContestInput(
                        lines.subList(sized ? 0 : above, above + rows.size()), Optional.of(aside.get(0))))
                : Optional.empty();
    }

    private static Optional<ContestInput> sized(List<Line> lines) {
        int sizeAt = !lines.isEmpty() && numbers(lines.get(0)).size() == 1 ? 1 : 0;
        List<Integer> size = lines.size() > sizeAt ? numbers(lines.get(sizeAt)) : List.of();
        if (size.size() != 2 || size.contains(0)) {
            return Optional.empty();
        }
        return cut(lines, sizeAt, size.get(0), size.get(1)).or(() -> cut(lines, sizeAt, size.get(1), size.get(0)));
    }

    private static Optional<ContestInput> square(List<Line> lines) {
        List<Integer> side = lines.size() > 1 && numbers(lines.get(1)).size() > 1 ? numbers(lines.get(0)) : List.of();
        return side.size() == 1 && side.get(0) > 2 ? cut(lines, 0, side.get(0), side.get(0)) : Optional.empty();
    }

    private static Optional<ContestInput> cut(List<Line> lines, int sizeAt, int rows, int columns) {
        int from = sizeAt + 1;
        while (from < lines.size() && from <= sizeAt + MOST_LINES_OF_POSITIONS && isAside(lines.get(from), columns)) {
            from++;
        }
        int to = from + rows;
        boolean hasMore = lines.size() > rows + 1;
        if (!hasMore || to > lines.size() || !lines.subList(from, to).stream().allMatch(line -> isRow(line, columns))) {
            return Optional.empty();
        }
        // As many numbers as a row has are no row under a grid that is drawn without spaces.
        boolean unspaced = pieces(lines.get(from)).size() < columns;
        if (to < lines.size()
                && !isAside(lines.get(to), columns)
                && !(unspaced && numbers(lines.get(to)).size() > 1)) {
            return Optional.empty();
        }
        return Optional.of(new ContestInput(
                Stream.concat(Stream.of(lines.get(sizeAt)), lines.subList(from, to).stream())
                        .toList(),
                Stream.concat(lines.subList(sizeAt + 1, from).stream(), lines.subList(to, lines.size()).stream())
                        .findFirst()));
    }

    private static boolean isAside(Line line, int columns) {
        return !numbers(line).isEmpty() && !isRow(line, columns);
    }

    private static boolean isRow(Line line, int columns) {
        return pieces(line).size() == columns
                || ((line.withoutTrailingSpace().length() == columns
                                || line.stripped().length() == columns)
                        && numbers(line).size() < 2);
    }

    /** Empty unless the line is a few small numbers. */
    private static List<Integer> numbers(Line line) {
        String head = line.head(Line.HEAD).strip();
        return head.matches("(0|[1-9]\\d{0,3})(\\s+\\d{1,4}){0,3}")
                ? Stream.of(head.split("\\s+")).map(Integer::valueOf).toList()
                : List.of();
    }

    private static List<String> pieces(Line line) {
        return Separator.SPACES.split(line).cells();
    }
}
