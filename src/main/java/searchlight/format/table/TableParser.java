package searchlight.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;

/** Lines that are rows, made into a sheet: separators, indentation, a size line and numbers round the edge all come off. */
public final class TableParser {
    private static final Pattern WRAPPED = Pattern.compile("\\s*(?:[\\[({]+|[\"“])");

    private static final Pattern BETWEEN_BRACKETS = Pattern.compile("](,|\\h*+)\\[");

    private final Separator separator;
    private final RowAndColumnLabels edges;
    private final NumberLines numberLines;
    private final List<Line> lines;
    private final RowScan survey = new RowScan();

    public TableParser(List<Line> given) {
        List<Line> unwrapped = unwrapped(given);
        List<Line> drawn = unwrapped.stream()
                .filter(line -> NumberLines.numbers(line).isEmpty())
                .toList();
        separator = Separator.of(drawn.size() > 1 ? drawn : unwrapped);
        if (unwrapped.stream().noneMatch(Line::hasCells)) {
            throw new InputException("There is no map in it.");
        }
        edges = new RowAndColumnLabels(
                switch (separator) {
                    case NONE -> withoutStraySeparators(unwrapped);
                    case BAR ->
                        unwrapped.stream().map(TableParser::withoutOuterBars).toList();
                    default -> unwrapped;
                },
                separator);
        numberLines = new NumberLines(edges.rest(), separator);
        lines = numberLines.rows();
        lines.stream()
                .filter(Line::hasCells)
                .skip(Grid.LONGEST_SIDE)
                .findFirst()
                .ifPresent(line -> {
                    throw line.error(0, MapMargins.TOO_TALL);
                });
        lines.forEach(line -> survey.add(separator.split(line)));
        if (survey.isEmpty()) {
            throw new InputException("There is no map in it.");
        }
    }

    /** Takes off brackets or quotes that stand round every whole row. */
    private static List<Line> unwrapped(List<Line> lines) {
        List<Line> inner = new ArrayList<>();
        for (Line line : lines) {
            Matcher opening = WRAPPED.matcher(line.head(Line.HEAD));
            if (opening.lookingAt()) {
                Line rest = withoutEnding(line.from(opening.end()), ",; \t");
                Line bare = withoutEnding(rest, "])}\"”");
                if (bare.length() == rest.length()
                        || (opening.group().contains("\"")
                                && bare.head(Line.HEAD).contains("\""))
                        || BETWEEN_BRACKETS.matcher(bare.head(Line.HEAD)).find()) {
                    return lines;
                }
                inner.add(bare);
            } else if (line.hasCells()) {
                return lines;
            }
        }
        return inner;
    }

    private static List<Line> withoutStraySeparators(List<Line> lines) {
        return lines.stream()
                .map(line -> line.isBlank() ? line : withoutEnding(line, ",; \t"))
                .map(line -> line.from((int) IntStream.range(0, line.length())
                        .takeWhile(index -> ",;".indexOf(line.at(index)) >= 0)
                        .count()))
                .toList();
    }

    private static Line withoutOuterBars(Line line) {
        Line bare = line.stripped();
        return bare.length() > 1 && bare.at(0) == '|' && bare.at(bare.length() - 1) == '|'
                ? bare.part(1, bare.length() - 1)
                : line;
    }

    private static Line withoutEnding(Line line, String characters) {
        int length = line.length();
        while (length > 0 && characters.indexOf(line.at(length - 1)) >= 0) {
            length--;
        }
        return line.part(0, length);
    }

    boolean isNumberedFromOne() {
        return edges.beginAtOne();
    }

    /** The lines that are rows of the map. */
    List<Line> rows() {
        return IntStream.range(0, lines.size())
                .filter(index -> survey.isFilled(index) || isRowOfBlanks(index))
                .mapToObj(lines::get)
                .toList();
    }

    /** Where blanks are the floor, a blank line is a row of floor if it is a spreadsheet's empty cells, or spaces as wide as the map. */
    private boolean isRowOfBlanks(int index) {
        if (!survey.blankIsFloor()) {
            return false;
        }
        return separator.canLeaveCellsEmpty()
                ? survey.size(index) > 1 && (isWholeSelection() || survey.isInside(index))
                : separator == Separator.NONE && survey.size(index) >= survey.right();
    }

    public MapDraft draft(ReadOptions options, Ledger ledger) {
        List<Line> rows = rows();
        SymbolSheet cells = survey.blankIsFloor() ? padded(rows) : even(rows);
        Optional<SymbolSheet> bySides = options.namesSymbols() ? Optional.empty() : CellSides.coded(cells, rows.get(0));
        MapDraft draft = new MapDraft(bySides.orElse(cells), options, ledger);
        if (bySides.isPresent()) {
            draft.remark(CellSides.REMARK);
            draft.ends().countBetweenWalls();
            draft.takeGapsAsEnds();
        }
        rows.forEach(row -> ledger.mark(row, Use.CELLS));
        edges.account(draft);
        numberLines.account(draft);
        boolean blankEdge = cells.columns() > survey.right() - survey.left()
                || !survey.isFilled(0)
                || !survey.isFilled(lines.size() - 1);
        if (isWholeSelection() && blankEdge) {
            draft.doubt("The empty cells at the edge of the table are read as open ground.");
        }
        return draft;
    }

    /** Every row has the same number of cells, wherever it begins. */
    private SymbolSheet even(List<Line> filled) {
        int columns = survey.usualWidth();
        SymbolSheet sheet = new SymbolSheet(filled.size(), columns);

        for (Line line : filled) {
            Row row = separator.split(line);
            int from = separator.canLeaveCellsEmpty() ? survey.left() : row.firstFilled();
            row.requireWidth(from, columns).addTo(sheet, from, columns, 1);
        }
        return sheet;
    }

    /** Whether these are a spreadsheet's cells, of which even the empty ones at the edge were chosen. */
    private boolean isWholeSelection() {
        // A map of one column is saved with a comma after each cell, to show that "12" is one cell.
        boolean oneColumn = survey.right() == 1 && survey.size(0) == 2;
        return separator.canLeaveCellsEmpty()
                && survey.blankIsFloor()
                && !survey.hasFloorSymbol()
                && survey.hasOneSize()
                && !oneColumn;
    }

    /** Blanks are cells, so rows keep their places and short ones are filled out. */
    private SymbolSheet padded(List<Line> rows) {
        int left = isWholeSelection() ? 0 : survey.left();
        int right = isWholeSelection() ? survey.size(0) : survey.right();
        int stride = separator == Separator.NONE && survey.skipsEveryOtherColumn() ? 2 : 1;
        int columns = (right - left + stride - 1) / stride;
        SymbolSheet sheet = new SymbolSheet(rows.size(), columns);
        rows.forEach(line -> separator.split(line).addTo(sheet, left, columns, stride));
        return sheet;
    }
}
