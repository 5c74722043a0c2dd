package searchlight.format;

import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.GridText;
import searchlight.format.text.Source;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.Exits;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.tiles.TilePuzzle;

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

    public static Preview preview(String text, ReadOptions options) {
        return MapFiles.preview(new Source(text.getBytes(StandardCharsets.UTF_8), null), options);
    }

    public static OnGrid puzzle(OpenedFile opened) {
        return (OnGrid) opened.lesson().scenes().get(0).puzzle();
    }

    /** A map as it is drawn, with its exits; a graph as its edges; or a board and its goal. */
    public static String described(OpenedFile opened) {
        Puzzle puzzle = opened.lesson().scenes().get(0).puzzle();
        if (puzzle instanceof TilePuzzle tiles) {
            return tiles.start() + " to " + tiles.goal();
        }
        if (puzzle instanceof SlipperyPuzzle slippery) {
            return drawn(slippery) + "; exits "
                    + slippery.options().stream()
                            .filter(option -> option.key().equals(Exits.KEY))
                            .map(Option::value)
                            .collect(joining());
        }
        return puzzle instanceof OnGrid map ? drawn(map) : GraphFiles.described(opened);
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
