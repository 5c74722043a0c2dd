package searchlight.view.window.shell;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import searchlight.controller.lesson.StagingKeeper;
import searchlight.model.scene.Framing;
import searchlight.model.scene.Staging;
import searchlight.view.draw.Camera;

/** The camera of one pane, or of several that move together, with the framing that the scene keeps of it. */
public final class PaneCamera implements StagingKeeper.Part {
    private final Function<Staging, @Nullable Framing> read;
    private final BiFunction<Staging, @Nullable Framing, Staging> write;
    private Camera camera = Camera.FIT;
    private @Nullable Framing chosen;
    private @Nullable Framing shown;
    private int resets;

    /** {@code read} and {@code write} say which of a scene's cameras this is. */
    public PaneCamera(
            Function<Staging, @Nullable Framing> read, BiFunction<Staging, @Nullable Framing, Staging> write) {
        this.read = read;
        this.write = write;
    }

    @Override
    public void restore(Staging staging) {
        reset(read.apply(staging));
    }

    @Override
    public Staging describe(Staging staging) {
        return write.apply(staging, chosen);
    }

    @Override
    public Staging describeAsShown(Staging staging) {
        return write.apply(staging, shown);
    }

    Camera camera() {
        return camera;
    }

    /** As the user or the scene set it. */
    @Nullable
    Framing chosen() {
        return chosen;
    }

    /** The same, unless the camera has since moved by itself. */
    @Nullable
    Framing shown() {
        return shown;
    }

    /** Goes up whenever panes must work the camera out from the framing again. */
    int resets() {
        return resets;
    }

    void reset(@Nullable Framing framing) {
        chosen = framing;
        shown = framing;
        resets++;
    }

    /** Shows one camera, given in both its forms: in pixels, and in the picture's own terms. */
    void show(Camera inPixels, @Nullable Framing framing) {
        camera = inPixels;
        shown = framing;
    }

    void chooseShown() {
        chosen = shown;
    }
}
