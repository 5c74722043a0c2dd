package searchlight.format.save;

import java.util.List;
import java.util.function.Supplier;
import searchlight.model.grid.OnGrid;

/** The map alone, drawn with # and dots. */
final class PlainTextFormat extends MapFormat {
    PlainTextFormat() {
        super("txt", "Plain text");
    }

    @Override
    List<Supplier<String>> texts(OnGrid puzzle) {
        String rows = lines(marked(puzzle).rows());
        return List.of(() -> rows, () -> withHeading(rows, puzzle.grid()));
    }
}
