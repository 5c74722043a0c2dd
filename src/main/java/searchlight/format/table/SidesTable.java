package searchlight.format.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.cells.Csv;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** The table that pyamaze saves: a row for each cell, such as {@code "(1, 2)",1,0,0,1}, with 1 for an open side. */
public final class SidesTable {
    private static final List<String> HEADINGS = List.of("CELL", "N", "E", "S", "W");
    private static final int LINES_ABOVE = 5;
    private static final Pattern PLACE = Pattern.compile("\\(? ?([1-9]\\d{0,2}), ?([1-9]\\d{0,2}) ?\\)?");

    private final SourceText text;
    private final Line header;
    private final Separator separator;
    private final List<String> headings;

    private SidesTable(SourceText text, Line header) {
        this.text = text;
        this.header = header;
        separator = Separator.at(Csv.separator(header.text()));
        headings = separator.fields(header).stream()
                .map(cell -> Symbol.normalised(cell.text()))
                .toList();
    }

    public static List<Reading> readings(SourceText text, ReadOptions options) {
        return text.filledLines()
                .limit(LINES_ABOVE)
                .filter(line -> line.length() < Line.HEAD && line.text().matches("(?i).*cell.*"))
                .map(line -> new SidesTable(text, line))
                .filter(table -> table.headings.containsAll(HEADINGS))
                .limit(1)
                .map(table -> new Reading(MapKind.GRID, Fit.SURE, () -> SymbolGuess.open(table.draft(options))))
                .toList();
    }

    private MapDraft draft(ReadOptions options) {
        Ledger ledger = new Ledger();
        ledger.mark(header, Use.HEADING);
        Map<List<Integer>, Integer> openings = new HashMap<>();
        text.filledLines()
                .filter(line -> line.number() > header.number() && line.hasCells())
                .forEach(line -> {
                    add(line, openings);
                    ledger.mark(line, Use.CELLS);
                });
        int rows =
                openings.keySet().stream().mapToInt(place -> place.get(0)).max().orElse(1);
        int columns =
                openings.keySet().stream().mapToInt(place -> place.get(1)).max().orElse(1);
        int[] byCell = new int[rows * columns];
        for (int cell = 0; cell < byCell.length; cell++) {
            List<Integer> place = List.of(cell / columns + 1, cell % columns + 1);
            Integer open = openings.get(place);
            if (open == null) {
                throw new InputException(
                        "No row gives the sides of cell (" + place.get(0) + ", " + place.get(1) + ").");
            }
            byCell[cell] = open;
        }
        MapDraft draft = new MapDraft(CellSides.ofOpenings(columns, byCell, header), options, ledger);
        draft.remark(CellSides.REMARK);
        return draft;
    }

    private void add(Line line, Map<List<Integer>, Integer> openings) {
        Row row = separator.split(line);
        List<String> cells = HEADINGS.stream()
                .map(heading -> Symbol.normalised(row.cell(headings.indexOf(heading))))
                .toList();
        Matcher place = PLACE.matcher(cells.get(0));
        String bits = String.join(" ", cells.subList(1, cells.size()));
        if (!place.matches() || !bits.matches("[01]( [01])+")) {
            throw line.error(0, "Expected a cell such as \"(1, 2)\", and 0 or 1 for each of its four sides.");
        }
        List<Integer> key = List.of(Integer.valueOf(place.group(1)), Integer.valueOf(place.group(2)));
        if (openings.put(key, Integer.parseInt(bits.replace(" ", ""), 2)) != null) {
            throw line.error(0, "The cell " + cells.get(0) + " has a row already.");
        }
    }
}
