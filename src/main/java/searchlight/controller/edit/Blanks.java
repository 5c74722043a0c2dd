package searchlight.controller.edit;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Supplier;
import searchlight.format.graph.GraphText;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TilePuzzle;

/** What a new problem of each kind begins with: its ends, and nothing between them. */
public final class Blanks {
    private static final int ROWS = 12;
    private static final int COLUMNS = 16;
    private static final int CUBE_SIDE = 9;

    private static final Map<Choice, Supplier<Puzzle>> BY_KIND = Map.of(
            GridPuzzle.KIND, () -> MapEdits.blank(ROWS, COLUMNS),
            SensorlessPuzzle.KIND, Blanks::maze,
            CubePuzzle.KIND, () -> CubePuzzle.ofSide(CUBE_SIDE),
            GraphPuzzle.KIND,
                    () -> GraphText.read("at(S) = 0, 0\nat(G) = 800, 0\nvertex: S\nvertex: G\nstart: S\ngoal: G"),
            TilePuzzle.KIND, () -> TilePuzzle.of(Board.ordered(3, 3)));

    private Blanks() {}

    /** {@code family} is a {@link Puzzle#family}. */
    public static Puzzle of(Choice family) {
        return requireNonNull(BY_KIND.get(family)).get();
    }

    private static Puzzle maze() {
        OnGrid maze = MapEdits.otherKind(MapEdits.blank(ROWS, COLUMNS));
        return MapEdits.regenerated(maze, maze.grid());
    }
}
