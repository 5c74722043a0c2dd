package searchlight.format;

import java.nio.charset.StandardCharsets;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.GridText;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;

/** Reads text as a file, and draws what came of it. */
public final class Maps {
    private Maps() {}

    public static OpenedFile read(String text) {
        return read(text, ReadOptions.DEFAULT);
    }

    public static OpenedFile read(String text, ReadOptions options) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "map", options);
    }

    public static OpenedFile read(byte[] content) {
        return MapFiles.read(content, "map", ReadOptions.DEFAULT);
    }

    public static OnGrid puzzle(OpenedFile opened) {
        return (OnGrid) opened.lesson().scenes().get(0).puzzle();
    }

    public static String drawn(OpenedFile opened) {
        return drawn(puzzle(opened));
    }

    /** Rows split by /, with S for a lone start, A, B and on for tokens, and two-digit costs in brackets. */
    public static String drawn(OnGrid puzzle) {
        StringBuilder text = new StringBuilder();
        Grid grid = puzzle.grid();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            text.append(cell > 0 && grid.column(cell) == 0 ? "/" : "");
            int token = puzzle.starts().indexOf(cell);
            if (token >= 0) {
                text.append(puzzle.mostStarts() == 1 ? 'S' : (char) ('A' + token));
            } else if (puzzle.goals().contains(cell)) {
                text.append('G');
            } else {
                text.append(
                        grid.content(cell) > 9 ? "(" + grid.content(cell) + ")" : GridText.symbol(grid.content(cell)));
            }
        }
        return text.toString();
    }
}
