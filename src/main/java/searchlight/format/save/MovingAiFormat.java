package searchlight.format.save;

import java.util.List;
import java.util.function.Supplier;
import searchlight.format.sheet.GridText;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;

/** The benchmark format: ground, walls and water, with no ends. */
final class MovingAiFormat extends MapFormat {
    MovingAiFormat() {
        super("map", "Moving AI");
    }

    @Override
    List<Supplier<String>> texts(OnGrid puzzle) {
        return List.of(() -> text(puzzle));
    }

    private static String text(OnGrid puzzle) {
        Grid grid = puzzle.grid();
        return "type octile\nheight " + grid.rows() + "\nwidth " + grid.columns() + "\nmap\n"
                + lines(new GridText(grid)
                        .rows("", content -> content == Grid.WALL ? "@" : content == Grid.WATER ? "W" : "."));
    }
}
