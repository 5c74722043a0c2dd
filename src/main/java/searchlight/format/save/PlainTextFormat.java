package searchlight.format.save;

import searchlight.model.grid.OnGrid;

/** The map alone, drawn with # and dots. */
final class PlainTextFormat extends MapFormat {
    PlainTextFormat() {
        super("txt", "Plain text");
    }

    @Override
    String text(OnGrid puzzle) {
        return lines(marked(puzzle).rows());
    }
}
