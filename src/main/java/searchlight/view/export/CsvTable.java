package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import searchlight.format.cells.CsvWriter;
import searchlight.view.export.surface.OneLineText;

/** The step table for a spreadsheet or a script: a line of headings, then only rows. */
final class CsvTable {

    private CsvTable() {}

    static String text(ExportJob job) {
        StepTable table = StepTable.of(job, StepTable.Limits.DATA);
        StringBuilder csv = new StringBuilder(table.columns().stream()
                .map(column -> column.name().toLowerCase(Locale.ROOT))
                .collect(joining(",", "", "\n")));
        for (StepTable.Row row : table.rows()) {
            csv.append(table.columns().stream()
                    .map(column -> column.holdsNumbers()
                            ? row.get(column)
                            : CsvWriter.quoted(OneLineText.line(row.get(column))))
                    .collect(joining(",", "", "\n")));
        }
        return CsvWriter.marked(csv.toString());
    }
}
