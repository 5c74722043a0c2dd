package searchlight.format;

import java.nio.charset.StandardCharsets;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;

/** Reads text as a file, and draws what came of it. */
final class Maps {
    private Maps() {}

    static Opened read(String text) {
        return read(text, ReadOptions.DEFAULT);
    }

    static Opened read(String text, ReadOptions options) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "map", options);
    }

    static Opened read(byte[] content) {
        return MapFiles.read(content, "map", ReadOptions.DEFAULT);
    }

    static OnGrid puzzle(Opened opened) {
        return (OnGrid) opened.lesson().scenes().get(0).puzzle();
    }

    static String drawn(Opened opened) {
        return drawn(puzzle(opened));
    }

    /** Rows split by /, with S for a lone start, A, B and on for tokens, and two-digit costs in brackets. */
    static String drawn(OnGrid puzzle) {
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
                        grid.content(cell) > 9 ? "(" + grid.content(cell) + ")" : Drawing.symbol(grid.content(cell)));
            }
        }
        return text.toString();
    }
}
