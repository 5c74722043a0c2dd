package searchlight.format.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;

/** Takes the row and column numbers, or letters, off the edges of a table. */
final class RowAndColumnLabels {
    /** Numbers along one edge alone must be this many, or they could as well be cells. */
    private static final int CONVINCING = 4;

    private static final String GAPS = "[\\s,;|\"']+";
    private static final Pattern LABEL = Pattern.compile("(?i)[a-z]{0,6}[ _]?(\\d{1,4})(?:\\.0)?[:.)]?|([a-z]{1,3})");
    private static final Pattern LEADING =
            Pattern.compile("(?i)[\\s,;|]*\"?((?:row ?|r)?\\d{1,4}|[a-z])\"?(?:\\.0|[:.)])?(?:( *[,;\t|])|(?= )|$)");

    private final Separator separator;
    private final List<Line> given;
    private List<Line> lines;
    /** Those that were taken off. */
    private List<Integer> taken = List.of();

    private boolean doubtful;

    RowAndColumnLabels(List<Line> given, Separator separator) {
        this.separator = separator;
        this.given = given;
        lines = given;
        List<Line> filled = given.stream().filter(Line::hasCells).toList();
        if (filled.size() > 1) {
            strip(filled);
        }
    }

    private void strip(List<Line> filled) {
        List<Integer> top = heading(filled.get(0));
        List<Integer> bottom = filled.size() > 2 ? heading(filled.get(filled.size() - 1)) : List.of();
        List<Integer> heading = top.isEmpty() ? bottom : top;
        List<Line> inner = filled.subList(
                top.isEmpty() ? 0 : 1, filled.size() - (!bottom.isEmpty() && bottom.equals(heading) ? 1 : 0));
        Optional<List<Line>> unlabelled = heading.isEmpty() ? Optional.empty() : withoutLabels(inner);
        if (unlabelled.isPresent() && fits(heading, unlabelled.get())) {
            take(heading, unlabelled.get());
        } else if (!heading.isEmpty() && fits(heading, inner)) {
            takeIfConvincing(heading, inner);
        } else {
            withoutLabels(filled)
                    .ifPresent(rest -> takeIfConvincing(
                            filled.stream()
                                    .map(RowAndColumnLabels::leadingLabel)
                                    .toList(),
                            rest));
        }
    }

    private void take(List<Integer> labels, List<Line> rest) {
        lines = rest;
        taken = labels;
    }

    /**
     * Takes the labels off if they cannot be cells. Labels that include 0 cannot be costs, but "1 2 3 4" above other
     * costs could be, and that raises a doubt.
     */
    private void takeIfConvincing(List<Integer> labels, List<Line> rest) {
        List<String> cells = rest.stream()
                .limit(64)
                .flatMap(line -> separator.split(line).cells().stream())
                .distinct()
                .map(Symbol::normalised)
                .toList();
        boolean marked = cells.contains("0")
                && (cells.contains("S")
                        || cells.contains("A")
                        || (labels.contains(0) && Set.of("0", "1").containsAll(cells)));
        if (labels.size() >= CONVINCING || (labels.size() == CONVINCING - 1 && marked)) {
            if (labels.contains(0) || cells.contains("0") || cells.stream().noneMatch(cell -> cell.matches("\\d+"))) {
                take(labels, rest);
            } else {
                doubtful = true;
            }
        }
    }

    private boolean fits(List<Integer> heading, List<Line> rows) {
        return rows.stream()
                        .limit(8)
                        .mapToInt(line -> separator == Separator.NONE
                                ? line.stripped().length()
                                : separator.split(line).size())
                        .anyMatch(size -> size == heading.size())
                || rows.stream()
                        .limit(8)
                        .map(separator::split)
                        .anyMatch(row -> row.filledSize() - row.firstFilled() == heading.size());
    }

    /** The line's labels if they count up, passing over one in the corner. Otherwise none. */
    private List<Integer> heading(Line line) {
        List<String> pieces = Arrays.stream(line.head(12 * Grid.LONGEST_SIDE).split(GAPS))
                .filter(piece -> !piece.isEmpty())
                .toList();
        if (separator == Separator.NONE && pieces.size() == 1 && pieces.get(0).length() > 2) {
            String digits = pieces.get(0);
            int first = digits.charAt(0) - '0';
            boolean counts = (first == 0 || first == 1)
                    && IntStream.range(0, digits.length())
                            .allMatch(index -> digits.charAt(index) - '0' == (first + index) % 10);
            return counts
                    ? IntStream.range(first, first + digits.length()).boxed().toList()
                    : List.of();
        }
        List<Integer> labels = pieces.stream().map(RowAndColumnLabels::value).toList();
        if (countsUp(labels)) {
            return labels;
        }
        boolean cornered = labels.size() > 2
                && pieces.get(0).matches("[^\\d#.].*")
                && !pieces.get(0).matches("[A-Z]");
        return cornered && countsUp(labels.subList(1, labels.size())) ? labels.subList(1, labels.size()) : List.of();
    }

    private static boolean countsUp(List<Integer> labels) {
        return labels.size() > 1
                && (labels.get(0) == 0 || labels.get(0) == 1)
                && IntStream.range(1, labels.size()).allMatch(index -> labels.get(index) == labels.get(0) + index);
    }

    /** "A" is 1 and "AA" 27, as in a spreadsheet. What is no label is -1. */
    private static int value(String label) {
        Matcher parts = LABEL.matcher(label);
        if (!parts.matches()) {
            return -1;
        }
        return parts.group(1) != null
                ? Integer.parseInt(parts.group(1))
                : parts.group(2)
                        .toUpperCase(Locale.ROOT)
                        .chars()
                        .reduce(0, (sum, letter) -> sum * 26 + letter - 'A' + 1);
    }

    private static int leadingLabel(Line line) {
        Matcher label = LEADING.matcher(line.head(Line.HEAD));
        return label.lookingAt() ? value(label.group(1)) : -1;
    }

    /** The rows, if each begins with its number, counting from the top or from the bottom. */
    private Optional<List<Line>> withoutLabels(List<Line> rows) {
        List<Integer> labels =
                rows.stream().map(RowAndColumnLabels::leadingLabel).toList();
        List<Integer> reversed = new ArrayList<>(labels);
        Collections.reverse(reversed);
        if (!countsUp(labels) && !countsUp(reversed) && !labels.equals(List.of(0))) {
            return Optional.empty();
        }
        int widest = rows.stream().mapToInt(RowAndColumnLabels::labelEnd).max().orElseThrow();
        List<Line> rest = rows.stream()
                .map(line -> line.from(
                        separator == Separator.NONE
                                        && line.part(0, Math.min(widest, line.length()))
                                                .from(labelEnd(line))
                                                .isBlank()
                                ? widest
                                : labelEnd(line)))
                .toList();
        boolean bothSides = rows.size() >= CONVINCING
                && IntStream.range(0, rows.size())
                        .allMatch(index -> trailingLabel(rest.get(index), labels.get(index)) > 0);
        if (rest.stream().noneMatch(Line::hasCells)) {
            return Optional.empty();
        }
        return Optional.of(
                bothSides
                        ? IntStream.range(0, rows.size())
                                .mapToObj(index ->
                                        rest.get(index).part(0, trailingLabel(rest.get(index), labels.get(index))))
                                .toList()
                        : rest);
    }

    private static int labelEnd(Line line) {
        Matcher label = LEADING.matcher(line.head(Line.HEAD));
        return label.lookingAt() ? label.end() : 0;
    }

    /** Where the row's own number begins at its end, or -1. */
    private static int trailingLabel(Line line, int label) {
        int from = Math.max(0, line.length() - 16);
        Matcher end = Pattern.compile("[\\s,;|]" + label + "[\\s,;|]*$")
                .matcher(line.from(from).head(Line.HEAD));
        return end.find() ? from + end.start() : -1;
    }

    boolean beginAtOne() {
        return !taken.isEmpty() && !taken.contains(0);
    }

    List<Line> rest() {
        return lines;
    }

    void account(MapDraft draft) {
        if (!taken.isEmpty()) {
            given.forEach(line -> draft.ledger().mark(line, Use.HEADING));
            draft.remark("numbering round the edge skipped");
        } else if (doubtful) {
            draft.doubt(
                    "The numbers 1, 2, 3 and on along one edge are read as costs. If they only count rows or columns, take them out.");
        }
    }
}
