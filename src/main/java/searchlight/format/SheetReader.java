package searchlight.format;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.cells.FilledCells;
import searchlight.format.cells.SheetCheck;
import searchlight.format.cells.WorkbookSheet;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Reads one sheet of a workbook, with what pasting its cells would lose: colours, times and formulas. */
final class SheetReader {
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}):(\\d\\d):(\\d\\d)");
    private static final Symbol DOT = new Symbol(".", 0, SymbolMeaning.OPEN);
    private static final int SIXTY = 60;
    private static final int DECIMALS = 4;

    private final WorkbookSheet sheet;
    private final Map<Place, String> minutes = new HashMap<>();
    private final SourceText text;

    SheetReader(WorkbookSheet sheet) {
        this.sheet = sheet;
        for (CellRow row : sheet.table().rows()) {
            for (int column = 0; column < row.cells().size(); column++) {
                Matcher time = TIME.matcher(row.cell(column));
                if (time.matches()) {
                    minutes.put(new Place(row.number(), column), inMinutes(time));
                }
            }
        }
        text = new SourceText(sheet.with(minutes).table().pasted());
    }

    /** As if its cells had been pasted. */
    SourceText text() {
        return text;
    }

    void requireValues() {
        if (!sheet.unsavedFormulas().isEmpty()) {
            throw new InputException(
                    "Cell " + sheet.unsavedFormulas().get(0)
                            + ": This formula has no value saved with it. Open the workbook in a spreadsheet and save it again.");
        }
    }

    /** Adds what the sheet's text does not say. {@code linesAbove} come before that text in what was read. */
    OpenedFile checked(OpenedFile opened, int linesAbove, ReadOptions options) {
        OpenedFile checked = new SheetCheck(sheet.with(minutes), linesAbove, opened, options).checked();
        return minutes.isEmpty() ? checked : checked.withDoubt("Times are read as minutes.");
    }

    OpenedFile read(ReadOptions options) {
        OpenedFile typed;
        try {
            typed = TextReader.read(text, options);
        } catch (InputException noMapInItsText) {
            FilledCells filled = new FilledCells(sheet.withOutlinesAsGround(), List.of(DOT));
            if (filled.isEmpty()) {
                throw noMapInItsText;
            }
            return filled.open(options, SheetReader::readTable);
        }
        return typed.kind() == MapKind.GRID ? withLooks(typed, options) : typed;
    }

    private OpenedFile withLooks(OpenedFile typed, ReadOptions options) {
        List<Symbol> symbols = new ArrayList<>(typed.symbols());
        Set<String> terrain = symbols.stream()
                .filter(symbol -> !symbol.meaning().isMarker())
                .map(Symbol::text)
                .collect(toSet());
        WorkbookSheet whole = sheet.withMergesRepeated(cell -> terrain.contains(Symbol.normalised(cell)));
        boolean groundIsBlank = symbols.stream()
                .allMatch(symbol -> symbol.text().equals(Symbol.BLANK)
                        || symbol.meaning().isMarker()
                        || symbol.meaning().equals(SymbolMeaning.WALL));
        if (groundIsBlank) {
            symbols.add(DOT);
        }
        WorkbookSheet drawn = groundIsBlank ? whole.withOutlinesAsGround() : whole;
        FilledCells filled = new FilledCells(drawn, symbols);
        if (!filled.isEmpty()) {
            return filled.open(options, SheetReader::readTable);
        }
        if (sheet.looks().mayHideWalls() && symbols.stream().allMatch(SheetReader::isBare)) {
            throw new InputException(
                    "The sheet has no walls but its cells' borders or conditional formats, which are not read. Make each wall a cell, filled with a colour or holding #.");
        }
        OpenedFile opened = drawn.equals(sheet) ? typed : readTable(drawn.table(), options);
        boolean hasWalls = symbols.stream().map(Symbol::meaning).anyMatch(SymbolMeaning.WALL::equals);
        return sheet.looks().hasBlackRule() && !hasWalls && options.walls().isEmpty()
                ? opened.withQuestion(new FileQuestion(
                        "A conditional format fills cells black, and is not read. If they are walls, type # in each.",
                        Choice.asWall("#").labelled("Read it with no walls")))
                : opened;
    }

    private static OpenedFile readTable(CellTable table, ReadOptions options) {
        return TextReader.read(new SourceText(table.pasted()), options);
    }

    private static boolean isBare(Symbol symbol) {
        return symbol.meaning().isMarker() || symbol.meaning().equals(SymbolMeaning.OPEN);
    }

    private static String inMinutes(Matcher time) {
        long minutes = Long.parseLong(time.group(1)) * SIXTY + Long.parseLong(time.group(2));
        return BigDecimal.valueOf(minutes * SIXTY + Long.parseLong(time.group(3)))
                .divide(BigDecimal.valueOf(SIXTY), DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
