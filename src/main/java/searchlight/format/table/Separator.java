package searchlight.format.table;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.text.Field;
import searchlight.format.text.Line;

/** What stands between the cells of a row. Maps and graphs are both split into cells here. */
public enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|'),
    /** Any run of spaces, tabs and commas. */
    SPACES(' '),
    /** As {@link #SPACES}, but a quoted name stays whole, and so do digits with a comma between them. */
    WORDS(' '),
    /** Each cell is in square brackets, as in "[S] [ ] [#]". */
    BOXES(']'),
    /** Each character is a cell. */
    NONE('\0');

    private static final int SAMPLED_ROWS = 64;
    private static final Pattern SPACED_CELL =
            Pattern.compile("(?i)[\"'‘’“”]?(\\X|[-+−]?(0|[1-9]\\d{0,2})([.,]\\d*)?(e[+-]\\d+)?|" + MapMargins.CELL_WORDS
                    + ")[\"'‘’“”]?");

    /** A number with a digit above 3. Any other, such as 0120, may be a row of cells and markers. */
    private static final Pattern FIGURE = Pattern.compile("[0-3]*+[4-9]\\d*+");

    private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"|'[^']*+'|(?:[^\\h\\uFEFF,;|]|(?<=\\d),(?=\\d))++");
    private static final Pattern BOX = Pattern.compile("\\[([^\\[\\],]{1,3})]");

    private static final Pattern ROW_OF_BOXES = Pattern.compile("(?:\\h*+" + BOX + "){2,}+\\h*");

    private static final Pattern TABS_AS_SPACES = Pattern.compile("\\d {2,}\\d");

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** The one that is this character, or else the comma. */
    public static Separator at(char character) {
        return Stream.of(TAB, SEMICOLON, BAR)
                .filter(each -> each.character == character)
                .findFirst()
                .orElse(COMMA);
    }

    public static boolean isQuote(char character) {
        return character == '"' || character == '\'' || (character >= '‘' && character <= '„');
    }

    boolean canLeaveCellsEmpty() {
        return this != SPACES && this != WORDS && this != NONE;
    }

    /** Judged from a sample of the rows. */
    static Separator of(List<Line> rows) {
        int stride = Math.max(1, rows.size() / SAMPLED_ROWS);
        List<String> sample = IntStream.range(0, rows.size())
                .filter(index -> index % stride == 0 && rows.get(index).length() > 0)
                .mapToObj(index -> rows.get(index).head(Line.HEAD))
                .toList();
        if (sample.stream().filter(ROW_OF_BOXES.asMatchPredicate()).count() * 2 > sample.size()) {
            return BOXES;
        }
        for (Separator separator : List.of(TAB, SEMICOLON, COMMA, BAR)) {
            if (separator.splits(sample)) {
                // An editor may have turned some tabs into spaces.
                return separator == TAB && sample.stream().anyMatch(TABS_AS_SPACES.asPredicate()) ? SPACES : separator;
            }
        }
        return isSpaced(sample) ? SPACES : NONE;
    }

    private boolean splits(List<String> sample) {
        long having = sample.stream().filter(row -> row.indexOf(character) >= 0).count();
        if (having * 2 <= sample.size()) {
            return false;
        }
        List<List<String>> rows = sample.stream()
                .map(row -> pieces(row, Pattern.quote(String.valueOf(character))))
                .toList();
        if (this == BAR) {
            return rows.stream().anyMatch(row -> row.size() > 1)
                    && rows.stream().flatMap(List::stream).allMatch(cell -> cell.matches("[\\w#.]{1,3}"))
                    && sample.stream()
                                    .map(row -> row.chars()
                                            .filter(each -> each == '|')
                                            .count())
                                    .distinct()
                                    .count()
                            == 1;
        }
        // Rows of one long piece are merely indented, or followed by a stray separator.
        return rows.stream().filter(row -> row.size() > 1).count() * 2 > rows.size()
                || rows.stream()
                        .flatMap(List::stream)
                        .allMatch(cell -> isCell(cell) && (this != TAB || !cell.matches("\\d{3,}")));
    }

    private static boolean isSpaced(List<String> sample) {
        List<List<String>> rows = sample.stream()
                .filter(row -> !row.isBlank())
                .map(row -> pieces(row, "\\s+"))
                .toList();
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        if (rows.stream().filter(row -> row.size() > 1).count() * 2 <= rows.size()) {
            return false;
        }
        long figures = cells.stream().filter(FIGURE.asMatchPredicate()).count();
        boolean even = rows.stream().map(List::size).distinct().count() == 1;
        if (figures * 2 > cells.size() || (figures > 0 && even && cells.stream().allMatch(Field::isNumber))) {
            return true;
        }
        long odd = cells.stream().filter(cell -> !isCell(cell)).count();
        long floors = cells.stream()
                .filter(cell -> cell.matches("[\"']?([._oO·□⬜-]|[+-]?\\d.*|\\p{L}{3,})[\"']?"))
                .count();
        // Without a symbol for the floor, the spaces themselves are the floor.
        boolean singleSpaced = sample.stream().noneMatch(row -> row.strip().contains("  "))
                && sample.stream()
                                .filter(row -> !row.isBlank())
                                .map(row -> row.length() - row.stripLeading().length())
                                .distinct()
                                .count()
                        == 1;
        boolean allCells = odd == 0 && (floors > rows.size() || (even && (floors > 0 || singleSpaced)));
        boolean mostlyCells = odd * 8 < cells.size() && floors > rows.size();
        return allCells || mostlyCells;
    }

    private static boolean isCell(String piece) {
        return piece.length() == 1 || SPACED_CELL.matcher(piece).matches();
    }

    /** The pieces that are not blank, less the last of a row that was cut short. */
    private static List<String> pieces(String row, String separator) {
        List<String> pieces = Arrays.stream(row.split(separator, -1))
                .map(String::strip)
                .filter(piece -> !piece.isEmpty())
                .toList();
        return row.length() == Line.HEAD && pieces.size() > 1 ? pieces.subList(0, pieces.size() - 1) : pieces;
    }

    public List<Field> fields(Line line) {
        return split(line).fields();
    }

    /** Whether the line's last cell goes on in the next line, as a spreadsheet saves a cell that has a line break. */
    public boolean leavesQuoteOpen(Line line) {
        return line.text().contains("\"") && splitAtCharacter(line, new Row(line));
    }

    public Row split(Line line) {
        Row row = new Row(line);
        switch (this) {
            case NONE -> splitCharacters(line, row);
            case SPACES -> splitAtSpaces(line, row);
            case WORDS -> WORD.matcher(line.text()).results().forEach(word -> row.add(word.start(), word.end()));
            case BOXES -> splitBoxes(line, row);
            default -> splitAtCharacter(line, row);
        }
        return row;
    }

    private static void splitCharacters(Line line, Row row) {
        int at = 0;
        while (at < line.length()) {
            int end = Math.min(line.length(), at + (Character.isHighSurrogate(line.at(at)) ? 2 : 1));
            if (!Line.isInvisible(line.at(at))) {
                row.add(at, end);
            }
            at = end;
        }
    }

    /** A line that holds anything else is one cell, so that nothing in it is lost. */
    private static void splitBoxes(Line line, Row row) {
        if (ROW_OF_BOXES.matcher(line.text()).matches()) {
            BOX.matcher(line.text()).results().forEach(box -> row.add(box.start(1), box.end(1)));
        } else {
            row.add(0, line.length());
        }
    }

    private static void splitAtSpaces(Line line, Row row) {
        int from = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || Line.isSpace(line.at(at)) || line.at(at) == ',') {
                if (at > from) {
                    row.add(from, at);
                }
                from = at + 1;
            }
        }
    }

    /** Returns whether a quote is still open. Only a cell that begins with a quote has quoted parts. */
    private boolean splitAtCharacter(Line line, Row row) {
        int from = 0;
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            if (line.at(at) == '"' && line.at(from + line.from(from).indent()) == '"') {
                quoted = !quoted;
            }
            if (line.at(at) == character && !quoted) {
                row.add(from, at);
                from = at + 1;
            }
        }
        row.add(from, line.length());
        return quoted;
    }
}
