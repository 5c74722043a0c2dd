package searchlight.format.save;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import searchlight.format.sheet.GridText;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;

/**
 * Writes 0 for open and 1 for a wall, as most tables do. A map that would not read back the same from those is written
 * with the symbols of plain text.
 */
final class CsvFormat extends MapFormat {
    CsvFormat() {
        super("csv", "CSV");
    }

    @Override
    List<Supplier<String>> texts(OnGrid puzzle) {
        Supplier<String> binary = () -> table(puzzle, content -> content == Grid.WALL ? "1" : "0");
        Supplier<String> symbols = () -> table(puzzle, GridText::symbol);
        Supplier<String> headed = () -> withHeading(symbols.get(), puzzle.grid());
        return puzzle.grid().mostTerrain() == 1 ? List.of(binary, symbols, headed) : List.of(symbols, headed);
    }

    private static String table(OnGrid puzzle, IntFunction<String> symbolByContent) {
        String end = puzzle.grid().columns() == 1 ? "," : "";
        return lines(marked(puzzle).rows(",", symbolByContent).map(row -> row + end));
    }
}
