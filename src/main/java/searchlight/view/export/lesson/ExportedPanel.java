package searchlight.view.export.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.export.TextBlock;

/** What a side panel shows at each step, without its controls: words, then a drawing. */
interface ExportedPanel {
    /** A list that may be long is cut to about this many rows. */
    List<TextBlock.Row> text(Frame frame, int mostRows);

    default Optional<BiConsumer<Pen, Viewport>> drawing(Frame frame) {
        return Optional.empty();
    }
}
