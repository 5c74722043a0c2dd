package searchlight.view.draw;

import java.util.List;
import java.util.function.Consumer;

/** The few things that pictures draw with. It keeps no state between calls, so screen and files get the same picture. */
public interface Surface {
    void rectangle(Box box, double cornerRadius, Style style);

    void circle(Spot centre, double radius, Style style);

    void polygon(List<Spot> corners, Style style);

    void polyline(List<Spot> points, Style style);

    void text(String text, Spot anchor, Lettering lettering);

    double textWidth(String text, Lettering lettering);

    /** Fills the box with flat cells of opaque colour, row by row. The array may be reused once this returns. */
    void raster(int[] colours, int columns, int rows, Box box);

    /** Runs the drawing with everything outside the box cut off. */
    void clipped(Box box, Runnable drawing);

    /** Device pixels to one unit. Edges rounded to these are crisp. */
    double pixelScale();

    /**
     * Draws something that recurs in other places, such as a tree's card, about the spot that {@code drawing} is given. A
     * surface that stores its shapes gives it the origin, and so stores them once.
     */
    default void movable(Spot centre, Consumer<Spot> drawing) {
        drawing.accept(centre);
    }

    /** Draws something that is the same whenever its key is equal, so a surface that stores its shapes need not run it again. */
    default void unchanging(Record key, Runnable drawing) {
        drawing.run();
    }

    default void line(Spot from, Spot to, Style style) {
        polyline(List.of(from, to), style);
    }
}
