package searchlight.view.window.compare;

import java.util.function.BiConsumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.FrontierPlot;
import searchlight.view.window.canvas.CanvasSurface;
import searchlight.view.window.shell.Shell;

/** A small canvas that fills its room, and is drawn again whenever that or its drawing changes. */
public final class SmallCanvas extends Region {
    private final Shell shell;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private BiConsumer<Pen, Viewport> drawing = (pen, viewport) -> {};

    public SmallCanvas(Shell shell) {
        this.shell = shell;
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** Shows a run's number on its colour. */
    void showBadge(int run) {
        double side = Math.rint(19 * shell.appearance().textScale());
        setMinSize(side, side);
        setMaxSize(side, side);
        setAccessibleText("Run " + (run + 1));
        show((pen, viewport) -> FrontierPlot.badge(pen, viewport.area().centre(), side / 2 - 0.5, run));
    }

    public void show(BiConsumer<Pen, Viewport> next) {
        drawing = next;
        paint();
    }

    Viewport viewport() {
        return new Viewport(
                new Box(0, 0, getWidth(), getHeight()),
                Camera.FIT,
                shell.appearance().textScale(),
                surface.pixelScale());
    }

    @Override
    protected void layoutChildren() {
        paint();
    }

    private void paint() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        if (getWidth() >= 1 && getHeight() >= 1) {
            surface.begin();
            drawing.accept(new Pen(surface, shell.appearance().palette()), viewport());
        }
    }
}
