package searchlight.view.window.canvas;

import javafx.scene.canvas.Canvas;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;

/** A small still picture of a scene, without legend. */
public final class Thumbnail extends Canvas {
    private static final double TEXT_SCALE = 0.5;

    private final CanvasSurface surface = new CanvasSurface(this);
    private final double textScale;

    public Thumbnail(double width, double height) {
        this(width, height, TEXT_SCALE);
    }

    public Thumbnail(double width, double height, double textScale) {
        super(width, height);
        this.textScale = textScale;
    }

    public void show(Frame frame, Palette palette) {
        Picture picture = Pictures.create(frame.puzzle(), View.MAP);
        Pen pen = new Pen(surface, palette);
        Box box = new Box(0, 0, getWidth(), getHeight());
        surface.begin();
        surface.rectangle(box, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        picture.draw(
                pen, new Viewport(box, picture.defaultCamera(frame.scene()), textScale, surface.pixelScale()), frame);
    }
}
