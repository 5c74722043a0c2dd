package searchlight.format.cells;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Writes rows for a spreadsheet or a script. Text stays text, on one line. */
public final class CsvWriter {
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}\\p{Cf}]*[=+\\-@＝＋－＠].*", Pattern.DOTALL);
    private static final Pattern PLAIN = Pattern.compile("[^,;\"]*");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private CsvWriter() {}

    /** Cells are quoted only where some spreadsheet would split them. */
    public static String text(List<List<String>> rows) {
        return marked(rows.stream()
                .map(row -> row.stream().map(CsvWriter::cell).collect(joining(",", "", "\n")))
                .collect(joining()));
    }

    /** In quotes. An apostrophe keeps a spreadsheet from running the text as a formula. */
    public static String quoted(String line) {
        return line.isEmpty()
                ? ""
                : '"' + (FORMULA.matcher(line).matches() ? "'" : "") + line.replace("\"", "\"\"") + '"';
    }

    /** Excel needs a mark to read UTF-8. Scripts trip on it, so plain ASCII goes without. */
    public static String marked(String csv) {
        return (csv.chars().allMatch(character -> character < 128) ? "" : BYTE_ORDER_MARK) + csv;
    }

    private static String cell(String text) {
        String line = text.replaceAll("\\R|\\p{Cntrl}", " ");
        return PLAIN.matcher(line).matches() && !FORMULA.matcher(line).matches() ? line : quoted(line);
    }
}
