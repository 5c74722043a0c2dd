package searchlight.format.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.output.PrintedValue;

/** One row of a table that a program printed, as a list in brackets or as numbers on a line. */
record PrintedRow(int line, int lastLine, List<String> cells) {
    private static final Pattern INNERMOST = Pattern.compile("\\[([^\\[\\]()]*+)]");
    private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1|[^\\s,'\"]++");
    private static final Pattern ROW_LABEL = Pattern.compile("(?i)^\\s*+(?:row\\s*+)?\\d++\\s*+:");
    private static final Pattern BETWEEN_ROWS =
            Pattern.compile("(?i)[\\s,;\\[\\]()]*+(?:(?:row\\s*+)?\\d++\\s*+:\\s*+)?");

    /** Each run of lists with nothing but brackets and commas between them. */
    static List<List<PrintedRow>> bracketed(List<OutputLine> lines) {
        String text = lines.stream().map(OutputLine::text).collect(joining("\n"));
        List<List<PrintedRow>> blocks = new ArrayList<>();
        Matcher row = INNERMOST.matcher(text);
        int index = 0;
        int end = 0;
        while (row.find()) {
            String gap = text.substring(end, row.start());
            boolean opensTable = gap.contains("[");
            if (blocks.isEmpty() || opensTable || !BETWEEN_ROWS.matcher(gap).matches()) {
                blocks.add(new ArrayList<>());
            }
            int first = index + lineEnds(gap);
            index = first + lineEnds(row.group());
            end = row.end();
            blocks.get(blocks.size() - 1)
                    .add(new PrintedRow(
                            lines.get(first).number(), lines.get(index).number(), listed(row.group(1))));
        }
        return blocks;
    }

    private static int lineEnds(String text) {
        return (int) text.chars().filter(mark -> mark == '\n').count();
    }

    /** Python quotes its strings. Java does not, so there a blank is what stands between two commas. */
    private static List<String> listed(String inside) {
        if (inside.contains("'") || inside.contains("\"") || !inside.contains(",")) {
            return QUOTED.matcher(inside)
                    .results()
                    .map(cell -> (cell.group(2) == null ? cell.group() : cell.group(2)).strip())
                    .toList();
        }
        return Stream.of(inside.split(",", -1)).map(String::strip).toList();
    }

    /** Each run of lines that are mostly numbers. Blank lines and rules do not end one. */
    static List<List<PrintedRow>> numbered(List<OutputLine> lines) {
        List<List<PrintedRow>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
        for (OutputLine line : lines) {
            List<String> cells = Stream.of(
                            ROW_LABEL.matcher(line.text()).replaceFirst("").split("[\\s,;|]+"))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            long numbers = cells.stream()
                    .filter(cell -> PrintedValue.read(cell).isPresent())
                    .count();
            if (line.text().matches("[\\s|]*+(?:[-=+_]{3,}+[-=+_|\\s]*+)?")) {
                continue;
            }
            if (2 * numbers > cells.size() && !line.text().contains("[")) {
                blocks.get(blocks.size() - 1).add(new PrintedRow(line.number(), line.number(), cells));
            } else {
                blocks.add(new ArrayList<>());
            }
        }
        return blocks.stream().filter(block -> !block.isEmpty()).toList();
    }
}
