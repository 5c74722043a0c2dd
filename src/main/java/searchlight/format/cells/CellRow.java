package searchlight.format.cells;

import java.util.List;
import searchlight.format.text.Line;

/**
 * One row of a spreadsheet.
 *
 * @param number the line of the file, or the row of the sheet, from 1
 * @param cells unquoted and stripped
 */
public record CellRow(int number, List<String> cells) {
    public CellRow {
        cells = cells.stream()
                .map(cell -> new Line(cell, 0, 0, 0, cell.length()).stripped().text())
                .toList();
    }

    /** Empty past the row's end. */
    public String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }
}
