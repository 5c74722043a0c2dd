package searchlight.view.export;

import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;
import searchlight.view.export.surface.GreySurface;
import searchlight.view.picture.catalog.Pictures;

/**
 * How a figure is to look.
 *
 * @param room the space to draw in, with the camera, the size of type and the pixels to a unit
 * @param trimmed whether the figure is cut down to what is drawn; if not, it is exactly the size of its room
 */
public record FigureStyle(Palette palette, Viewport room, boolean trimmed, boolean legend) {
    static final double USUAL_PIXEL_SCALE = 2;

    private static final double USUAL_TEXT_SCALE = 1.2;
    private static final Box USUAL_ROOM = new Box(0, 0, 900, 680);
    /** A tree that lacks room drops its labels, and one that has too much is trimmed. */
    private static final Box TREE_ROOM = new Box(0, 0, 1300, 1400);

    /** The whole picture, from its best side. */
    public static FigureStyle of(Scene scene, Palette palette) {
        Camera defaultView = Pictures.create(scene).defaultCamera(scene);
        Box room = Pictures.viewOf(scene).isTree() ? TREE_ROOM : USUAL_ROOM;
        return new FigureStyle(
                palette, new Viewport(room, defaultView, USUAL_TEXT_SCALE, USUAL_PIXEL_SCALE), true, true);
    }

    /** For a picture on a printed page, which is drawn in this room and then shrunk to fit. */
    static FigureStyle onPaper(Scene scene, Palette palette, Box room) {
        Camera camera = Pictures.create(scene).defaultCamera(scene);
        return new FigureStyle(palette, new Viewport(room, camera, 1, USUAL_PIXEL_SCALE), true, true);
    }

    public Pen pen(Surface surface) {
        return pen(surface, palette);
    }

    public static Pen pen(Surface surface, Palette palette) {
        return new Pen(palette == Palette.PRINT ? new GreySurface(surface) : surface, palette);
    }
}
