package searchlight.format.graph.rows;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.format.cells.Csv;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLines;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.table.Separator;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;

/** Splits a text into rows: at its separator, and at spaces in the lines that lack one. */
final class TableRows {
    /** Enough for the largest matrix, with its names. */
    private static final int MOST_CELLS = 300_000;

    /** Enough of a text that is too long for a graph to tell whether it was meant as one. */
    private static final int SAMPLED_CELLS = 20_000;

    private static final int SMALLEST_SQUARE = 6;
    private static final int MOST_CHARACTERS = 8 << 20;
    private static final int LONGEST_ROW = 4 * Graph.MOST_VERTICES;

    /** The mark that begins a comment. A spreadsheet's error, such as #REF!, is not one. */
    private static final Pattern COMMENT = Pattern.compile("\"?(?!" + WrittenGraph.SHEET_ERROR + ")(#++|//+|%+)\\s*");

    /** A line with no data: only separators, a rule such as "|---|---|", or Excel's "sep=;". */
    private static final Pattern RULE = Pattern.compile("[\\s|+:,;]*+([-=_*]{3}[-=_*\\s|+:,;]*+)?|(?i)\"?sep=.\"?");

    private static final Pattern BULLET = Pattern.compile(" *[-*•] +(?=\\p{L}.*[\\d>→:])");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");
    private static final Pattern SEPARATING_COMMA = Pattern.compile("(?<!\\d),|,(?!\\d)");

    /** As NetworkX's write_edgelist ends each line. */
    private static final Pattern NETWORKX_DATA = Pattern.compile(" \\{(?:'weight': ([^,}]+))?}\\s*$");

    private final List<Line> lines = new ArrayList<>();
    private @Nullable Line pastLimit;
    private @Nullable Line strayQuote;

    /** Whether semicolons end the lines, as they do statements, and part no cells. */
    private boolean onlyEndsLines;

    TableRows(SourceText text) {
        int cells = 0;
        int sampled = 0;
        for (Iterator<Line> all = text.filledLines().iterator(); all.hasNext() && pastLimit == null; ) {
            Line line = withoutBullet(all.next());
            int count = line.end() > MOST_CHARACTERS ? Integer.MAX_VALUE : roughCellCount(line);
            if (count > LONGEST_ROW || cells > MOST_CELLS || lines.size() == GraphLines.MOST_LINES) {
                pastLimit = line;
            } else if (!RULE.matcher(line.head(Line.HEAD)).matches() || line.length() > Line.HEAD) {
                lines.add(line);
                sampled += cells < SAMPLED_CELLS ? 1 : 0;
                cells += count;
            }
        }
        if (pastLimit != null) {
            lines.subList(sampled, lines.size()).clear();
        }
    }

    /** A list that is copied from a chat or a slide has a bullet before each line. */
    private static Line withoutBullet(Line line) {
        Matcher bullet = BULLET.matcher(line.head(Line.HEAD));
        return bullet.lookingAt() ? line.from(bullet.end()) : line;
    }

    private static int roughCellCount(Line line) {
        return (int) IntStream.range(1, line.length())
                .filter(at -> Character.isLetterOrDigit(line.at(at - 1)) && !Character.isLetterOrDigit(line.at(at)))
                .count();
    }

    /** Refuses a text that is too long for a graph, or has a stray quote. Until then, its rows serve to tell what it is. */
    void check(GraphDraft draft) {
        if (pastLimit != null) {
            throw GraphLines.tooMany(pastLimit);
        }
        if (strayQuote != null) {
            throw new InputException("Line " + strayQuote.number() + ": A quote opens here and is never closed.");
        }
        refuseGroupedThousands(draft);
    }

    /** Where semicolons part the cells, a point often groups thousands, as it may in a column of 850 and 2.320. */
    private void refuseGroupedThousands(GraphDraft draft) {
        Map<Integer, List<Field>> columns = new TreeMap<>();
        for (Line line : lines) {
            List<Field> cells =
                    line.text().contains(";") && !hasCommentSign(line) ? Separator.SEMICOLON.fields(line) : List.of();
            IntStream.range(0, cells.size())
                    .forEach(at -> columns.computeIfAbsent(at, unused -> new ArrayList<>())
                            .add(cells.get(at)));
        }
        for (List<Field> column : columns.values()) {
            Optional<Field> grouped =
                    column.stream().filter(cell -> cell.matches(GROUPED)).findFirst();
            if (grouped.isPresent()
                    && column.stream().anyMatch(cell -> cell.text().matches("\\d{3}|\\d+,\\d+"))
                    && column.stream()
                            .noneMatch(
                                    cell -> cell.isNumber() && cell.text().contains(".") && !cell.matches(GROUPED))) {
                throw grouped.get()
                        .error(
                                "The point in " + grouped.get().text()
                                        + " may group thousands or begin the decimals. Leave it out, or write one more 0 at the end.");
            }
            grouped.ifPresent(
                    cell -> draft.doubt(cell.placed("The point in " + cell.text() + " is read as a decimal point.")));
        }
    }

    /** Whether it is a square of 0s and 1s with nothing between them, which may be a matrix in which every vertex has an edge. */
    static boolean isSquareOfBits(List<Line> lines) {
        return lines.size() >= SMALLEST_SQUARE
                && lines.size() <= Graph.MOST_VERTICES
                && lines.stream()
                        .map(Line::stripped)
                        .allMatch(line ->
                                line.length() == lines.size() && line.text().matches("[01]+"))
                && IntStream.range(0, lines.size())
                        .allMatch(vertex -> lines.get(vertex).text().contains("1")
                                || lines.stream()
                                        .anyMatch(line -> line.stripped().at(vertex) == '1'));
    }

    List<TableRow> rows() {
        if (isSquareOfBits(lines)) {
            return lines.stream()
                    .map(line -> TableRow.of(line, Separator.NONE.fields(line.stripped()), false, false))
                    .toList();
        }
        List<Line> data = lines.stream().filter(line -> !hasCommentSign(line)).toList();
        Separator separator =
                Separator.at(Csv.separator(data.stream().map(Line::text).collect(joining("\n"))));
        onlyEndsLines = data.stream().allMatch(line -> line.head(Line.HEAD).matches("[^,;|\\t\"]*;?\\s*"));
        Set<String> cells = lines.stream()
                .filter(line -> line.text().contains("#"))
                .flatMap(line -> split(line, separator).parts().stream()
                        .skip(hasCommentSign(line) ? 1 : 0)
                        .map(Field::text))
                .collect(toSet());
        List<TableRow> rows = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            while (!hasCommentSign(line) && separator.leavesQuoteOpen(line)) {
                if (++at == lines.size() || lines.get(at).end() - line.start() > 10 * Line.HEAD) {
                    strayQuote = line;
                    break;
                }
                line = line.part(0, lines.get(at).end() - line.start());
            }
            TableRow row = split(line, separator);
            rows.add(hasCommentSign(line) && !beginsWithName(row, cells) ? comment(line) : row);
        }
        return rows.stream().filter(row -> row.isComment() || row.size() > 0).toList();
    }

    private static boolean hasCommentSign(Line line) {
        return COMMENT.matcher(line.stripped().head(Line.HEAD)).lookingAt();
    }

    /** The row "#1,G,2" is no comment if another row names "#1" too, if that cell has quotes of its own, or if "#2" follows it. */
    private static boolean beginsWithName(TableRow row, Set<String> cells) {
        return row.size() > 1
                && row.first().text().matches("#\\S+")
                && (cells.contains(row.first().text()) || row.text().matches("\".*|#\\d+\\W+#\\d.*"));
    }

    /** A comment may name the columns, as "# Towns: name, x, y" does. */
    private static TableRow comment(Line line) {
        Line words = line.stripped()
                .from(line.stripped()
                        .head(Line.HEAD)
                        .replaceFirst("(" + COMMENT + ").*", "$1")
                        .length());
        Line headings = words.from(words.head(Line.HEAD).lastIndexOf(':') + 1);
        String text = headings.head(Line.HEAD);
        Separator separator =
                text.matches(".*\\w\\s*[,;\\t].*\\w.*") ? Separator.at(Csv.separator(text)) : Separator.WORDS;
        return TableRow.of(
                words,
                separator.fields(headings).stream()
                        .filter(cell -> !cell.isEmpty())
                        .toList(),
                true,
                true);
    }

    private TableRow split(Line whole, Separator separator) {
        Matcher remark = TableRow.REMARK.matcher(whole.text());
        Line line = remark.find() ? whole.part(0, remark.start()) : whole;
        List<Field> cells = separator.fields(line);
        String head = line.head(Line.HEAD);
        boolean lone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        boolean commasInNumbers = cells.stream().anyMatch(cell -> cell.text().contains(" "))
                && head.indexOf(',') >= 0
                && !head.matches(".*[;\\t].*")
                && !SEPARATING_COMMA.matcher(head).find();
        if (!commasInNumbers
                && !(lone
                        && (cells.size() == 1
                                || onlyEndsLines
                                || cells.get(0).text().matches(".*\\S\\s+[\\d.]+")))) {
            return TableRow.of(whole, cells, false, false);
        }
        Matcher data = NETWORKX_DATA.matcher(head);
        List<Field> words = new ArrayList<>(Separator.WORDS.fields(data.find() ? line.part(0, data.start()) : line));
        if (data.reset().find() && data.group(1) != null) {
            words.add(Field.of(line.part(data.start(1), data.end(1))));
        }
        return TableRow.of(whole, words, true, false);
    }
}
