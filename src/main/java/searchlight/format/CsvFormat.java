package searchlight.format;

import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;

/** 0 for open and 1 for a wall, as most tables have it; or the symbols of plain text, where those two will not do. */
final class CsvFormat extends MapFormat {
    CsvFormat() {
        super("csv", "CSV");
    }

    @Override
    String text(OnGrid puzzle) {
        Drawing drawing = marked(puzzle);
        String end = puzzle.grid().columns() == 1 ? "," : "";
        String binary = lines(
                drawing.rows(",", content -> content == Grid.WALL ? "1" : "0").map(row -> row + end));
        return puzzle.grid().mostTerrain() == 1 && readBack(binary).grid().equals(puzzle.grid())
                ? binary
                : lines(drawing.rows(",", Drawing::symbol).map(row -> row + end));
    }
}
