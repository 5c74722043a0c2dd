package searchlight.format.cells;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.Line;

/** Holds a reading against the sheet that it came from, and asks wherever the sheet's looks speak against it. */
public final class SheetCheck {
    private final WorkbookSheet sheet;
    private final ReadOptions options;
    private final int linesAbove;
    private final Map<Integer, Line> lines;
    private final BitSet data = new BitSet();

    private final Set<Integer> dataRows;
    private final Map<String, Symbol> symbols;
    private OpenedFile opened;

    /** {@code linesAbove} counts the lines of other sheets that come first in the text that was read. */
    public SheetCheck(WorkbookSheet sheet, int linesAbove, OpenedFile opened, ReadOptions options) {
        this.sheet = sheet;
        this.linesAbove = linesAbove;
        this.opened = opened;
        this.options = options;
        lines = options.kept(opened.account().text())
                .allLines()
                .collect(toMap(line -> line.number() - linesAbove, line -> line));
        opened.account().spans().stream()
                .filter(span -> span.use().isData())
                .forEach(span -> data.set(span.start(), span.end()));
        dataRows = lines.values().stream()
                .filter(line -> !data.get(line.start(), line.end()).isEmpty())
                .map(line -> line.number() - linesAbove)
                .collect(toSet());

        symbols = opened.symbols().stream().collect(toMap(Symbol::text, symbol -> symbol, (first, second) -> first));
    }

    /** The reading, with its new questions and doubts. */
    public OpenedFile checked() {
        if (!symbols.isEmpty()) {
            askOfBlackZeros();
            askOfKey();
        }
        if (symbols.containsKey(Symbol.BLANK)) {
            askOfNotesBeside();
            if (MapArea.hasBackdrop(sheet)) {
                opened = opened.withDoubt(
                        "The white fill round the map is read as no part of it. If it is floor, draw a border round it.");
            }
        }
        if (sheet.looks().hasShape() && !symbols.isEmpty()) {
            ask(
                    "A shape or a text box is drawn on the map's sheet, and is not read. Put what it says in the cells, or move it to another sheet.");
        } else if (sheet.looks().hasDrawing()) {
            opened = opened.withDoubt("What is drawn over the cells" + sheetName() + " is not read.");
        }
        askOfRows();
        sheet.typed()
                .filter(place -> sheet.looks().hiddenColumns.contains(place.column()) && isData(place))
                .findFirst()
                .ifPresent(place -> opened =
                        opened.withDoubt(cited(place) + " is in a hidden column, which is read like the others."));
        return opened;
    }

    /** Rows that the sheet's author may have meant to leave out. */
    private void askOfRows() {
        SortedMap<Integer, String> reasons = new TreeMap<>();
        sheet.looks().hiddenRows.stream()
                .filter(dataRows::contains)
                .forEach(row ->
                        reasons.put(row, "Row " + row + sheetName() + ": It is hidden. Show it if it belongs there."));
        sheet.typed()
                .filter(place -> sheet.looks().struck.contains(place) && isData(place))
                .forEach(place -> reasons.putIfAbsent(
                        place.row(), cited(place) + ": It is struck through. Clear that if it belongs there."));
        LineSet rows = LineSet.of(reasons.keySet().stream().mapToInt(row -> row + linesAbove));
        reasons.values().stream().findFirst().ifPresent(first -> ask(first, Choice.skipping(rows)));
    }

    /** A row of the map that is mostly empty passes for a remark if a note stands to its right. */
    private void askOfNotesBeside() {
        int right = Stream.concat(sheet.typed(), sheet.looks().fills.keySet().stream())
                .filter(place -> dataRows.contains(place.row()))
                .mapToInt(Place::column)
                .max()
                .orElse(Integer.MAX_VALUE);
        Set<Integer> drawn = new HashSet<>();
        Set<Integer> worded = new HashSet<>();
        sheet.forEachCell((place, text) -> {
            int row = place.row();
            if (dataRows.contains(row)
                    || !(dataRows.contains(row - 1) || dataRows.contains(row + 1))
                    || options.skipped().contains(row)) {
                return;
            }
            if (text.length() > 1) {
                if (worded.add(row) && drawn.contains(row) && place.column() > right) {
                    ask(cited(place) + ": This note stands beside a row of the map. Move it to another sheet.");
                }
            } else if (!(text + sheet.colour(place)).isEmpty()
                    && sheet.text(place.next()).length() <= 1) {
                drawn.add(row);
            }
        });
    }

    /** A filled cell and then a word, such as "wall", which the map holds nowhere else. */
    private void askOfKey() {
        sheet.forEachCell((place, text) -> {
            if (text.isEmpty() && !sheet.colour(place).isEmpty() && isLoneWord(sheet.text(place.next()))) {
                ask(
                        cited(place)
                                + ": This looks like a key to the colours, and would be part of the map. Move it to another sheet.");
            }
        });
    }

    private boolean isLoneWord(String text) {
        Symbol symbol = symbols.get(Symbol.normalised(text));
        return symbol != null && symbol.count() == 1 && !symbol.meaning().isMarker() && text.matches(".*\\p{L}{2}.*");
    }

    /** Custom says that 1 is the wall, and the colour that 0 is. */
    private void askOfBlackZeros() {
        Symbol one = symbols.get("1");
        boolean settled = !options.walls().isEmpty() || Stream.of("0", "1").anyMatch(options.meanings()::containsKey);
        if (one == null || !one.meaning().equals(SymbolMeaning.WALL) || settled) {
            return;
        }
        Set<String> black = new HashSet<>();
        sheet.forEachCell((place, text) -> {
            if (sheet.colour(place).equals(WorkbookSheet.BLACK) && dataRows.contains(place.row())) {
                black.add(Symbol.normalised(text));
            }
        });
        if (symbols.containsKey("0") && black.contains("0") && !black.contains("1")) {
            ask(
                    "The cells that hold 0 are black, though 1 is usually the wall.",
                    Choice.asWall("0"),
                    Choice.asWall("1"));
        }
    }

    private void ask(String text, Choice... choices) {
        opened = opened.withQuestion(new FileQuestion(text, choices));
    }

    private String cited(Place place) {
        return "Cell " + place + sheetName();
    }

    private String sheetName() {
        return linesAbove == 0 ? "" : " of " + sheet.table().name();
    }

    /** A cell is found in its line by its text, since the line lacks the sheet's empty first columns. */
    private boolean isData(Place place) {
        Line line = lines.get(place.row());
        if (line == null || sheet.text(place).isEmpty()) {
            return false;
        }
        String wanted = CellTable.escaped(sheet.text(place));
        int start = line.start();
        for (String cell : line.text().split("\t", -1)) {
            if (cell.equals(wanted) && !data.get(start, start + cell.length()).isEmpty()) {
                return true;
            }
            start += cell.length() + 1;
        }
        return false;
    }
}
