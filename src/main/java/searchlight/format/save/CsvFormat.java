package searchlight.format.save;

import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import searchlight.format.MapFiles;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.GridText;
import searchlight.format.text.Source;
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
    Written written(OnGrid puzzle) {
        if (puzzle.grid().mostTerrain() == 1) {
            String binary = table(puzzle, content -> content == Grid.WALL ? "1" : "0");
            Preview reopened =
                    MapFiles.preview(new Source(binary.getBytes(StandardCharsets.UTF_8), null), ReadOptions.DEFAULT);
            OpenedFile opened = reopened.isSettled() ? reopened.opened() : null;
            if (opened != null
                    && opened.kind() == MapKind.GRID
                    && opened.lesson().scenes().get(0).puzzle() instanceof OnGrid kept
                    && kept.grid().equals(puzzle.grid())) {
                return new Written(binary, kept);
            }
        }
        return super.written(puzzle);
    }

    @Override
    String text(OnGrid puzzle) {
        return table(puzzle, GridText::symbol);
    }

    private static String table(OnGrid puzzle, IntFunction<String> symbolByContent) {
        String end = puzzle.grid().columns() == 1 ? "," : "";
        return lines(marked(puzzle).rows(",", symbolByContent).map(row -> row + end));
    }
}
