package searchlight.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;

/** Lines that are rows, made into a sheet: separators, indentation, a size line and numbers round the edge all come off. */
public final class TableParser {
    private static final Pattern WRAPPED = Pattern.compile("\\s*(?:[\\[({]+|[\"“])");

    private final Separator separator;
    private final RowAndColumnLabels edges;
    private final SizeLine size;
    private final List<Line> lines;
    private final RowScan survey = new RowScan();

    public TableParser(List<Line> given) {
        List<Line> unwrapped = unwrapped(given);
        separator = Separator.of(unwrapped);
        edges = new RowAndColumnLabels(
                switch (separator) {
                    case NONE -> withoutStraySeparators(unwrapped);
                    case BAR ->
                        unwrapped.stream().map(TableParser::withoutOuterBars).toList();
                    default -> unwrapped;
                },
                separator);
        size = new SizeLine(edges.rest(), separator);
        lines = size.rest();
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
                                && bare.head(Line.HEAD).contains("\""))) {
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

    public MapDraft draft(ReadOptions options) {
        MapDraft draft = survey.blankIsFloor() ? padded(options) : new MapDraft(even(), options);

        edges.report(draft);
        return draft;
    }

    /** Every row has the same number of cells, wherever it begins. */
    private SymbolSheet even() {
        List<Line> filled = IntStream.range(0, lines.size())
                .filter(survey::isFilled)
                .mapToObj(lines::get)
                .toList();
        int columns = survey.usualWidth();
        SymbolSheet sheet = new SymbolSheet(filled.size(), columns);
        size.check(sheet);
        for (Line line : filled) {
            Row row = separator.split(line);
            int from = separator.canLeaveCellsEmpty() ? survey.left() : row.firstFilled();
            row.requireWidth(from, columns).addTo(sheet, from, columns, 1);
        }
        return sheet;
    }

    /** Whether these are a spreadsheet's cells, of which even the empty ones at the edge were chosen. */
    private boolean isWholeSelection() {
        return separator.canLeaveCellsEmpty()
                && !survey.hasFloorSymbol()
                && survey.hasOneSize()
                && (survey.hasInnerBlank() || survey.size(0) > survey.right() - survey.left() + 1);
    }

    /** Blanks are cells, so rows keep their places and short ones are filled out. */
    private MapDraft padded(ReadOptions options) {
        boolean wholeSelection = isWholeSelection();
        int left = wholeSelection ? 0 : survey.left();
        int right = wholeSelection ? survey.size(0) : survey.right();
        int stride = separator == Separator.NONE && survey.skipsEveryOtherColumn() ? 2 : 1;
        int columns = (right - left + stride - 1) / stride;
        List<Line> kept = IntStream.range(0, lines.size())
                .filter(index -> survey.isFilled(index)
                        || (survey.size(index) >= right && (wholeSelection || separator == Separator.NONE)))
                .mapToObj(lines::get)
                .toList();
        SymbolSheet sheet = new SymbolSheet(kept.size(), columns);
        size.check(sheet);
        kept.forEach(line -> separator.split(line).addTo(sheet, left, columns, stride));
        MapDraft draft = new MapDraft(sheet, options);
        boolean blankEdge = left < survey.left()
                || right > survey.right()
                || !survey.isFilled(0)
                || !survey.isFilled(lines.size() - 1);
        if (wholeSelection && blankEdge) {
            draft.doubt("The empty cells at the edge of the table are read as open ground.");
        }
        return draft;
    }
}
