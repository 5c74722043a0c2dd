package searchlight.view.export.surface;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** A surface that treats every shape as an outline to paint. */
abstract class ShapeSurface implements Surface {
    final Typeface typeface;

    private final double pixelScale;

    ShapeSurface(Typeface typeface, double pixelScale) {
        this.typeface = typeface;
        this.pixelScale = pixelScale;
    }

    abstract void paint(Shape shape, Style style);

    @Override
    public final void rectangle(Box box, double cornerRadius, Style style) {
        double arc = cornerRadius * 2;
        paint(
                arc == 0
                        ? shape(box)
                        : new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc),
                style);
    }

    @Override
    public final void circle(Spot centre, double radius, Style style) {
        paint(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), style);
    }

    @Override
    public final void polygon(List<Spot> corners, Style style) {
        if (!corners.isEmpty()) {
            Path2D path = path(corners);
            path.closePath();
            paint(path, style);
        }
    }

    @Override
    public final void polyline(List<Spot> points, Style style) {
        if (points.size() > 1) {
            paint(path(points), new Style(Colours.CLEAR, style.stroke(), style.width(), style.dashed()));
        }
    }

    @Override
    public final double textWidth(String text, Lettering lettering) {
        return typeface.width(text, lettering);
    }

    @Override
    public final double pixelScale() {
        return pixelScale;
    }

    static Rectangle2D shape(Box box) {
        return new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
    }

    /** Empty for a solid line. */
    static float[] dashes(Style style) {
        double[] pattern = style.dashPattern();
        return style.dashed() ? new float[] {(float) pattern[0], (float) pattern[1]} : new float[0];
    }

    private static Path2D path(List<Spot> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
