package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.function.Function;
import java.util.regex.Pattern;
import searchlight.view.export.surface.OneLineText;

/** The step table in GitHub's Markdown, under the scene's title. */
final class MarkdownTable {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$#^{}]");

    private MarkdownTable() {}

    static String text(ExportJob job) {
        StepTable table = StepTable.of(job, StepTable.Limits.DOCUMENT).withoutEmptyColumns();
        StringBuilder text = new StringBuilder("## " + escaped(job.name()) + "\n\n")
                .append(line(table, StepTable.Column::heading))
                .append(line(table, column -> column.holdsNumbers() ? "--:" : "---"));
        table.rows().forEach(row -> text.append(line(table, column -> escaped(row.get(column)))));
        return text + "\n" + escaped(String.join(" ", table.notes())) + "\n";
    }

    private static String line(StepTable table, Function<StepTable.Column, String> cell) {
        return table.columns().stream().map(cell).collect(joining(" | ", "| ", " |\n"));
    }

    private static String escaped(String text) {
        return MARKUP.matcher(OneLineText.tagless(text)).replaceAll("\\\\$0");
    }
}
