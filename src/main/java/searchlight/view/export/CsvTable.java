package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.regex.Pattern;
import searchlight.view.export.surface.OneLineText;

/** The step table for a spreadsheet or a script: a line of headings, then only rows. */
final class CsvTable {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠].*");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private CsvTable() {}

    static String text(ExportJob job) {
        StepTable table = StepTable.of(job, StepTable.Limits.DATA);
        StringBuilder csv = new StringBuilder(table.columns().stream()
                .map(column -> column.name().toLowerCase(Locale.ROOT))
                .collect(joining(",", "", "\n")));
        for (StepTable.Row row : table.rows()) {
            csv.append(table.columns().stream()
                    .map(column -> column.holdsNumbers() ? row.get(column) : quoted(row.get(column)))
                    .collect(joining(",", "", "\n")));
        }
        // Excel needs the mark to read UTF-8. Scripts trip on it, so plain ASCII goes without.
        return (csv.chars().allMatch(character -> character < 128) ? "" : BYTE_ORDER_MARK) + csv;
    }

    /** An apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String quoted(String text) {
        String line = OneLineText.line(text);
        return line.isEmpty()
                ? ""
                : '"' + (FORMULA.matcher(line).matches() ? "'" : "") + line.replace("\"", "\"\"") + '"';
    }
}
