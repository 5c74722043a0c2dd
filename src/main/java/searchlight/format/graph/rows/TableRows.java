package searchlight.format.graph.rows;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.Csv;
import searchlight.format.graph.GraphLines;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;

/** Splits a text into rows: at its separator as CSV, and at spaces in the lines that lack one. */
final class TableRows {
    /** Enough for the largest matrix, with its names. */
    private static final int MOST_CELLS = 300_000;

    private static final int MOST_CHARACTERS = 8 << 20;
    private static final int LONGEST_ROW = 4 * Graph.MOST_VERTICES;
    /** Not so a spreadsheet's error, such as #REF!. */
    private static final Pattern COMMENT = Pattern.compile("\"?(#++(?![A-Z/0]+[!?]|N/A)|//+|%+)\\s*");

    private static final Pattern REMARK = Pattern.compile("\\s(#|//)\\s*\\p{L}.*");
    private static final Pattern RULE = Pattern.compile("[\\s|+:,;]*+([-=_*]{3}[-=_*\\s|+:,;]*+)?|(?i)\"?sep=.\"?");

    /** A comma between digits stays, as a decimal sign or within a pair. */
    private static final Pattern SPACED_CELL =
            Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|((?:[^\\h,;|]|(?<=\\d),(?=\\d))++)");

    private static final Pattern SEPARATING_COMMA = Pattern.compile("(?<!\\d),|,(?!\\d)");

    /** As write_edgelist ends each line. */
    private static final Pattern NETWORKX_DATA = Pattern.compile(" \\{(?:'weight': ([^,}]+))?}\\s*$");

    private final List<Line> lines = new ArrayList<>();
    private @Nullable Line pastLimit;

    TableRows(SourceText text) {
        int cells = 0;
        for (Iterator<Line> all = text.filledLines().iterator(); all.hasNext() && pastLimit == null; ) {
            Line line = all.next();
            int count = line.end() > MOST_CHARACTERS ? Integer.MAX_VALUE : roughCellCount(line);
            if (count > LONGEST_ROW || cells > MOST_CELLS || lines.size() == GraphLines.MOST_LINES) {
                pastLimit = line;
            } else {
                lines.add(line);
                cells += count;
            }
        }
    }

    private static int roughCellCount(Line line) {
        int count = 0;
        for (int at = 1; at < line.length(); at++) {
            count += Character.isLetterOrDigit(line.at(at - 1)) && !Character.isLetterOrDigit(line.at(at)) ? 1 : 0;
        }
        return count;
    }

    /** Refuses a text that is too long for a graph. Until then, its beginning serves to tell what it is. */
    void checkSize() {
        if (pastLimit != null) {
            throw GraphLines.tooMany(pastLimit);
        }
    }

    List<TableRow> rows() {
        StringBuilder data = new StringBuilder();
        Map<Integer, Line> byNumber = new HashMap<>();
        Map<Integer, TableRow> rows = new TreeMap<>();
        int written = 0;
        for (Line line : lines) {
            String head = line.stripped().head(Line.HEAD);
            Matcher comment = COMMENT.matcher(head);
            if (comment.lookingAt()) {
                Line words = line.stripped().from(comment.end());
                rows.put(line.number(), TableRow.of(words, headings(words), true, true));
            } else if (!RULE.matcher(head).matches() || line.length() > Line.HEAD) {
                data.append("\n".repeat(line.number() - written - 1))
                        .append(line.text().replaceFirst("^ +", ""))
                        .append('\n');
                byNumber.put(line.number(), line);
                written = line.number();
            }
        }
        for (CellRow row : Csv.rows(data.toString())) {
            TableRow split = split(requireNonNull(byNumber.get(row.number())), row.cells());
            if (split.size() > 0) {
                rows.put(row.number(), split);
            }
        }
        return List.copyOf(rows.values());
    }

    /** A comment may name the columns, as "Towns: name, x, y" does. */
    private static List<Field> headings(Line comment) {
        String words = comment.head(Line.HEAD).replaceFirst(".*:", "");
        return Arrays.stream(words.split(words.matches(".*\\w\\s*[,;\\t].*\\w.*") ? "[,;\\t]" : "[\\s,;]+"))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .map(word -> new Field(word, () -> comment.position(0)))
                .toList();
    }

    private static TableRow split(Line line, List<String> cells) {
        String head = line.head(Line.HEAD);
        boolean lone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean commasInNumbers = cells.stream().anyMatch(cell -> cell.contains(" "))
                && head.indexOf(',') >= 0
                && !head.matches(".*[;\\t].*")
                && !SEPARATING_COMMA.matcher(head).find();
        if (commasInNumbers || (lone && cells.size() == 1)) {
            return TableRow.of(line, atSpaces(line), true, false);
        }
        if (lone && cells.get(0).matches(".*\\S\\s+[\\d.]+")) {
            return TableRow.of(line, atSpaces(line), true, false);
        }
        List<Field> fields = new ArrayList<>();
        String text = line.text();
        int from = 0;
        for (String cell : cells) {
            int found = text.indexOf(cell, from);
            int at = found < 0 ? from : found;
            String bare = cell.length() < 3
                    ? cell
                    : REMARK.matcher(cell).replaceFirst("").strip().replaceFirst("^'(.*)'$", "$1");
            fields.add(new Field(bare, () -> line.position(at)));
            from = found < 0 ? from : found + cell.length();
        }
        return TableRow.of(line, fields, false, false);
    }

    private static List<Field> atSpaces(Line line) {
        return SPACED_CELL
                .matcher(NETWORKX_DATA
                        .matcher(REMARK.matcher(line.head(line.length())).replaceFirst(""))
                        .replaceFirst(" $1"))
                .results()
                .map(cell -> new Field(
                        cell.group(cell.start(1) >= 0 ? 1 : cell.start(2) >= 0 ? 2 : 3),
                        () -> line.position(cell.start())))
                .toList();
    }
}
