package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.function.Function;
import java.util.regex.Pattern;
import searchlight.view.export.surface.OneLineText;

/** The step table as a small LaTeX document, whose {@code longtable} can be pasted into another. */
final class LatexTable {
    /** What pdfLaTeX sets with no further package. */
    private static final Pattern LATIN =
            Pattern.compile("[\\x20-\\x7E\\xA0-\\xFF\\u0100-\\u017E\\u0218-\\u021B–—‘’“”…∞−&&[^ĦħĸĿŀŉŦŧ]]*");

    private static final String DOCUMENT = """
            \\documentclass{article}
            \\usepackage[margin=2cm]{geometry}
            \\usepackage{array,iftex,longtable}
            \\ifPDFTeX
              \\usepackage[T1]{fontenc}
            \\else
              \\usepackage{fontspec}
              \\setmainfont{DejaVu Sans} %% or any font that has the names' script
            \\fi
            \\frenchspacing
            \\setlength{\\extrarowheight}{2pt}
            \\begin{document}
            \\section*{%s}
            %s

            \\begin{longtable}{%s}
            %s\\hline
            \\endhead
            %s\\end{longtable}
            \\end{document}
            """;

    private LatexTable() {}

    static String text(ExportJob job) {
        StepTable table = StepTable.of(job, StepTable.Limits.DOCUMENT).withoutEmptyColumns();
        String text = DOCUMENT.formatted(
                escaped(job.name()),
                escaped(String.join(" ", table.notes())),
                table.columns().stream()
                        .map(column -> specification(table, column))
                        .collect(joining()),
                line(table, column -> column.heading().length() == 1 ? "$" + column.heading() + "$" : column.heading()),
                table.rows().stream()
                        .map(row -> line(table, column -> escaped(row.get(column))))
                        .collect(joining()));
        if (!text.lines().allMatch(line -> LATIN.matcher(line).matches())) {
            job.notice(
                    "Some names are not in the Latin alphabet. Compile the table with xelatex or lualatex, and name a"
                            + " font that has them in its \\setmainfont line.");
        }
        return text;
    }

    private static String specification(StepTable table, StepTable.Column column) {
        String share = switch (column) {
            case PHASE -> "0.13";
            case NODE -> "0.14";
            case FRONTIER -> table.columns().contains(StepTable.Column.PHASE) ? "0.34" : "0.49";
            default -> "";
        };
        return share.isEmpty() ? "r" : ">{\\raggedright\\arraybackslash}p{" + share + "\\linewidth}";
    }

    private static String line(StepTable table, Function<StepTable.Column, String> cell) {
        return table.columns().stream().map(cell).collect(joining(" & ", "", " \\\\\n"));
    }

    private static String escaped(String text) {
        String escaped = OneLineText.line(text)
                .codePoints()
                .mapToObj(LatexTable::escaped)
                .collect(joining());
        // These pairs would be set as one dash or quotation mark.
        return escaped.replaceAll("([-,])(?=\\1)", "$1{}");
    }

    private static String escaped(int character) {
        return switch (character) {
            case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(character);
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "\\textquotedbl{}";
            case '\'' -> "\\textquotesingle{}";
            case '`' -> "\\textasciigrave{}";
            case '∞' -> "$\\infty$";
            case '−' -> "$-$";
            default -> Character.toString(character);
        };
    }
}
