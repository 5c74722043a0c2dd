package searchlight.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.cells.FilledCells;
import searchlight.format.cells.WorkbookSheet;
import searchlight.format.cells.WorkbookSheet.Place;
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
    private static final String CURE = "Make each wall a cell, filled with a colour or holding #.";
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

    OpenedFile withUnits(OpenedFile opened) {
        return minutes.isEmpty() ? opened : opened.withDoubt("Times are read as minutes.");
    }

    OpenedFile read(ReadOptions options) {
        OpenedFile typed;
        try {
            typed = TextReader.read(text, options);
        } catch (InputException noMapInItsText) {
            FilledCells filled = new FilledCells(sheet.withBoxesAsGround(), List.of(DOT));
            if (filled.isEmpty()) {
                throw noMapInItsText;
            }
            requireReadableLooks();
            return filled.open(options, SheetReader::readTable);
        }
        return typed.kind() == MapKind.GRID ? withLooks(typed, options) : typed;
    }

    private OpenedFile withLooks(OpenedFile typed, ReadOptions options) {
        List<Symbol> symbols = new ArrayList<>(typed.symbols());
        if (symbols.stream().anyMatch(symbol -> symbol.text().equals(Symbol.BLANK))
                || symbols.stream().allMatch(SheetReader::isBare)) {
            requireReadableLooks();
        }
        boolean groundIsBlank = symbols.stream()
                .allMatch(symbol -> symbol.text().equals(Symbol.BLANK)
                        || symbol.meaning().isMarker()
                        || symbol.meaning().equals(SymbolMeaning.WALL));
        if (groundIsBlank) {
            symbols.add(DOT);
        }
        WorkbookSheet drawn = groundIsBlank ? sheet.withBoxesAsGround() : sheet;
        FilledCells filled = new FilledCells(drawn, symbols);
        if (!filled.isEmpty()) {
            return filled.open(options, SheetReader::readTable);
        }
        if (sheet.hasOtherLooks() && symbols.stream().allMatch(SheetReader::isBare)) {
            throw new InputException(
                    "The sheet has no walls but its cells' borders or conditional formats, which are not read. "
                            + CURE);
        }
        return drawn.equals(sheet) ? typed : readTable(drawn.table(), options);
    }

    private void requireReadableLooks() {
        if (!sheet.unreadLooks().isEmpty()) {
            throw new InputException(sheet.unreadLooks().get(0) + ", which is not read. " + CURE);
        }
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
