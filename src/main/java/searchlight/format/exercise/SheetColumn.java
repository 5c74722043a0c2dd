package searchlight.format.exercise;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.cells.CellRow;
import searchlight.model.option.Words;

/**
 * One column of a roster or of a class's answers.
 *
 * @param index from 0
 * @param cells one for each row. What stands for "nothing", such as Moodle's dash, is empty
 */
public record SheetColumn(int index, String heading, List<String> cells) {
    private static final Pattern NOTHING = Pattern.compile("(?i)'?[-–—?`]*|```\\w+|n/a|anonymous");
    private static final Pattern PARAGRAPH_TAG = Pattern.compile("(?i)</?(p|div|span|br)( [^<>]{0,200})?/?>");

    /** As many as the header has or, where there is none, as the longest row has. */
    static List<SheetColumn> of(CellRow header, List<CellRow> rows) {
        int width = header.isBlank()
                ? rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0)
                : header.cells().size();
        return IntStream.range(0, width)
                .mapToObj(index -> new SheetColumn(
                        index,
                        header.cell(index),
                        rows.stream().map(row -> typed(row.cell(index))).toList()))
                .toList();
    }

    /** What was typed, without the markup of a form's text editor or the apostrophe that guards against a formula. */
    static String typed(String cell) {
        String text = PARAGRAPH_TAG
                .matcher(cell)
                .replaceAll(" ")
                .replace("&gt;", ">")
                .replaceAll("&nbsp;|\\p{Zs}", " ")
                .replaceFirst("^'(?=[=+@-])", "")
                .strip();
        return NOTHING.matcher(text).matches() ? "" : text;
    }

    ColumnHeading says() {
        return new ColumnHeading(heading);
    }

    public List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Whether it has cells with something in them, and at least half of those pass. */
    boolean isMostly(Predicate<String> test) {
        List<String> filled = filled();
        return !filled.isEmpty() && 2 * filled.stream().filter(test).count() >= filled.size();
    }

    /** Under which the column's role is kept among the teacher's decisions. */
    public String decisionKey() {
        return "column " + (index + 1);
    }

    long distinctCells() {
        return filled().stream().distinct().count();
    }

    /** As in: column 6, "Response 1". */
    String title() {
        return "column " + (index + 1) + (heading.isEmpty() ? "" : " " + Words.quote(heading));
    }
}
