package searchlight.view.export.surface;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** A surface that draws nothing, and finds the rectangle round all that would differ from the background. */
public final class InkBounds extends ShapeSurface {
    private final int background;
    private Rectangle2D clip;
    private @Nullable Rectangle2D ink;

    public InkBounds(Typeface typeface, Viewport viewport, int background) {
        super(typeface, viewport.pixelScale());
        this.background = background;
        clip = shape(viewport.area());
    }

    /** On whole pixels, so that cropping to it keeps edges crisp. */
    public Optional<Box> bounds() {
        return Optional.ofNullable(ink)
                .map(Rectangle2D::getBounds)
                .map(whole -> new Box(whole.x, whole.y, whole.width, whole.height));
    }

    @Override
    void paint(Shape shape, Style style) {
        if (shows(style.fill()) || (style.isStroked() && shows(style.stroke()))) {
            Rectangle2D bounds = shape.getBounds2D();
            add(new Box(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight()).inset(-style.width() / 2));
        }
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        double width = textWidth(text, lettering);
        double size = lettering.size();
        add(new Box(lettering.origin(anchor, width).x(), anchor.y() - size * 0.55, width, size * 1.15));
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        add(box);
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        Rectangle2D outer = clip;
        clip = outer.createIntersection(shape(box));
        drawing.run();
        clip = outer;
    }

    private boolean shows(int colour) {
        return colour != Colours.CLEAR && Colours.opaque(colour) != background;
    }

    private void add(Box box) {
        Rectangle2D part = clip.createIntersection(shape(box));
        if (!part.isEmpty()) {
            ink = ink == null ? part : ink.createUnion(part);
        }
    }
}
