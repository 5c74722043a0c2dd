package searchlight.format.table;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;

/**
 * The lines of a few whole numbers that stand above or below a map's rows, as in a contest's input: a count of cases, the
 * map's size, or the positions of its ends. Such a line is told from a row by its width.
 */
final class NumberLines {
    private static final Pattern FEW_NUMBERS =
            Pattern.compile("[(\\[]?(0|[1-9]\\d{0,8})([\\s,;x×()\\[\\]]+\\d{1,9}){0,3}[)\\]]?[\\s,;]*");

    private static final int SAMPLED_ROWS = 32;
    private static final int WIDEST_EDGE = 5;

    private final Separator separator;
    private final int width;
    private final List<Line> sizeLines = new ArrayList<>();
    private final List<Line> others = new ArrayList<>();
    private List<Line> rows;
    private List<Line> furtherCases = List.of();

    NumberLines(List<Line> lines, Separator separator) {
        this.separator = separator;
        List<Line> filled =
                lines.stream().filter(Line::hasCells).limit(SAMPLED_ROWS).toList();
        List<Line> drawn =
                filled.stream().filter(line -> numbers(line).isEmpty()).toList();
        List<Line> sample = separator == Separator.NONE && drawn.size() > 1 ? drawn : filled;
        width = Collections.max(
                        sample.stream()
                                .collect(groupingBy(this::width, counting()))
                                .entrySet(),
                        Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .getKey();
        int above = givesSizeExactly(lines) ? 1 : 0;
        while (above < lines.size() - 1 && isAside(lines.get(above))) {
            above++;
        }
        others.addAll(lines.subList(0, above));
        rows = lines.subList(above, lines.size());
        takeSize();
        while (rows.size() > 1 && isAside(rows.get(rows.size() - 1))) {
            others.add(rows.get(rows.size() - 1));
            rows = rows.subList(0, rows.size() - 1);
        }
        others.sort(Comparator.comparingInt(Line::number));
    }

    /** Empty unless the line is a few whole numbers. */
    static List<Integer> numbers(Line line) {
        String head = line.head(Line.HEAD).strip();
        return FEW_NUMBERS.matcher(head).matches()
                ? Stream.of(head.split("\\D+"))
                        .filter(digits -> !digits.isEmpty())
                        .map(Integer::valueOf)
                        .toList()
                : List.of();
    }

    private int width(Line line) {
        Row row = separator.split(line);
        return row.filledSize() - row.firstFilled();
    }

    private boolean isAside(Line line) {
        int count = numbers(line).size();
        boolean hasEmptyCells =
                separator.canLeaveCellsEmpty() && separator.split(line).firstFilled() > 0;
        return count > 0 && !hasEmptyCells && (width(line) != width || (separator == Separator.NONE && count > 1));
    }

    /** A first line as wide as the rows is a row, unless it gives their size, as "3 2" does above three rows of two. */
    private boolean givesSizeExactly(List<Line> lines) {
        List<Integer> first = numbers(lines.get(0));
        return width > 1
                && !first.isEmpty()
                && first.size() < 4
                && first.get(0) == lines.size() - 1
                && first.get(Math.min(1, first.size() - 1)) == width;
    }

    /** The size is "5", "5 7", or those two numbers on a line each. A single number before it counts the cases. */
    private void takeSize() {
        int from = others.size() > 1
                        && numbers(others.get(0)).size() == 1
                        && numbers(others.get(1)).size() == 2
                ? 1
                : 0;
        for (int first = from; first >= 0 && sizeLines.isEmpty() && !others.isEmpty(); first--) {
            boolean split = first + 1 < others.size()
                    && numbers(others.get(first)).size()
                                    + numbers(others.get(first + 1)).size()
                            == 2;
            int end = first + (split ? 2 : 1);
            List<Integer> size = others.subList(first, end).stream()
                    .flatMap(line -> numbers(line).stream())
                    .limit(2)
                    .toList();
            for (int height : size) {
                if (sizeLines.isEmpty() && endsCase(height) && hasWidth(size, height)) {
                    sizeLines.addAll(others.subList(0, end));
                    cutAfter(height);
                }
            }
        }
        others.removeAll(sizeLines);
    }

    private boolean endsCase(int height) {
        return height > 0
                && height <= rows.size()
                && !isAside(rows.get(height - 1))
                && rows.stream()
                        .skip(height)
                        .filter(Line::hasCells)
                        .findFirst()
                        .map(this::isAside)
                        .orElse(true);
    }

    /** Contests differ in whether the rows or the columns come first. Rows may lack the blanks at their ends. */
    private boolean hasWidth(List<Integer> size, int height) {
        int given = size.size() == 1 ? width : size.get(0) + size.get(1) - height;
        return given == width
                || rows.stream()
                        .limit(height)
                        .anyMatch(row -> separator.split(row).size() == given);
    }

    private void cutAfter(int height) {
        List<Line> rest = rows.subList(height, rows.size());
        if (rest.stream().anyMatch(line -> line.hasCells() && !isAside(line))
                || rest.stream().allMatch(line -> numbers(line).equals(List.of(0, 0)))) {
            furtherCases = rest;
            rows = rows.subList(0, height);
        }
    }

    List<Line> rows() {
        return rows;
    }

    /** Marks the size, and takes two positions as the ends if the user has said so. The ledger finds whatever else there is. */
    void account(MapDraft draft) {
        // One more number is a contest's limit or count. Two more, as in "8 10 6 6", may be an end, and are left for
        // the ledger.
        sizeLines.stream()
                .filter(line -> numbers(line).size() < 4)
                .forEach(line -> draft.ledger().mark(line, Use.SIZE));
        furtherCases.forEach(line -> draft.ledger().mark(line, Use.REMARK));
        if (furtherCases.size() > 1) {
            draft.doubt("The first case is read, and those from line "
                    + furtherCases.get(0).number() + " are left out.");
        }
        // A line with just "0" is a count of something that the map lacks, such as obstacles, so no data is lost.
        others.stream()
                .filter(line -> numbers(line).equals(List.of(0)))
                .forEach(line -> draft.ledger().mark(line, Use.SIZE));
        List<Integer> numbers =
                others.stream().flatMap(line -> numbers(line).stream()).toList();
        SymbolSheet sheet = draft.sheet();
        if (numbers.size() == 4
                && (others.size() == 1
                        || (others.size() == 2 && numbers(others.get(0)).size() == 2))) {
            draft.ends().offer(others, numbers);
        } else if (sizeLines.isEmpty()
                && others.size() == 1
                && others.get(0).number() < rows.get(0).number()
                && !numbers.contains(0)) {
            String given = numbers.stream().limit(2).map(String::valueOf).collect(joining("×"));
            if (!given.equals(sheet.rows() + "×" + sheet.columns()) && !given.equals("" + sheet.rows())) {
                FileQuestion.Choice skipping =
                        FileQuestion.Choice.skipping(LineSet.of(others.get(0).number()));
                // Above narrow rows, the line may count a graph's vertices and edges.
                draft.ledger()
                        .ask(
                                "Line " + others.get(0).number() + ": This line gives the size as " + given
                                        + ", but the map under it is " + sheet.rows() + "×" + sheet.columns()
                                        + ". Correct one of them.",
                                sheet.columns() > WIDEST_EDGE || separator == Separator.NONE
                                        ? List.of(skipping)
                                        : List.of(skipping, FileQuestion.Choice.readingAs(MapKind.GRAPH)));
            } else {
                draft.ledger().mark(others.get(0), Use.SIZE);
            }
        }
    }
}
