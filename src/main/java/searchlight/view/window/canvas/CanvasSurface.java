package searchlight.view.window.canvas;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** Draws on a JavaFX canvas. */
public final class CanvasSurface implements Surface {
    private static final int MOST_CACHED = 4000;

    private record Typeface(double size, boolean bold) {}

    private record Measured(String text, boolean bold) {}

    private static final double MEASURING_SIZE = 48;

    private final Canvas canvas;
    private final GraphicsContext graphics;
    private final Text probe = new Text();
    private final Map<Typeface, Font> fonts = new HashMap<>();
    private final Map<Measured, Double> widths = new HashMap<>();
    private final RasterImages rasters = new RasterImages();

    public CanvasSurface(Canvas canvas) {
        this.canvas = canvas;
        graphics = canvas.getGraphicsContext2D();
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setImageSmoothing(false);
    }

    /** Begins a new picture. Clearing the whole canvas also drops any commands still queued for it. */
    public void begin() {
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        rasters.rewind();
        if (fonts.size() + widths.size() > MOST_CACHED) {
            fonts.clear();
            widths.clear();
        }
    }

    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {
        double arc = cornerRadius * 2;
        if (fills(style)) {
            if (arc == 0) {
                graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            } else {
                graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
            }
        }
        if (strokes(style)) {
            graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
        }
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        if (fills(style)) {
            graphics.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
        }
        if (strokes(style)) {
            graphics.strokeOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
        }
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        trace(corners);
        graphics.closePath();
        if (fills(style)) {
            graphics.fill();
        }
        if (strokes(style)) {
            graphics.stroke();
        }
    }

    @Override
    public void polyline(List<Spot> points, Style style) {
        if (strokes(style)) {
            trace(points);
            graphics.stroke();
        }
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        Spot origin =
                lettering.origin(anchor, lettering.align() == Lettering.Align.LEFT ? 0 : textWidth(text, lettering));
        graphics.setFont(font(lettering.size(), lettering.bold()));
        graphics.setFill(colour(lettering.colour()));
        graphics.fillText(text, origin.x(), Math.rint(origin.y() * pixelScale()) / pixelScale());
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        double measured = widths.computeIfAbsent(new Measured(text, lettering.bold()), key -> {
            probe.setFont(font(MEASURING_SIZE, key.bold()));
            probe.setText(text);
            return probe.getLayoutBounds().getWidth();
        });
        return measured * lettering.size() / MEASURING_SIZE;
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        rasters.draw(graphics, colours, columns, rows, box, pixelScale());
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        double scale = pixelScale();
        graphics.save();
        graphics.beginPath();
        // A clip on whole pixels is a plain rectangle to JavaFX. Any other costs a mask.
        graphics.rect(
                Math.rint(box.x() * scale) / scale,
                Math.rint(box.y() * scale) / scale,
                Math.rint(box.width() * scale) / scale,
                Math.rint(box.height() * scale) / scale);
        graphics.clip();
        try {
            drawing.run();
        } finally {
            graphics.restore();
        }
    }

    /** A canvas rounds the screen's scale up to a whole number. */
    @Override
    public double pixelScale() {
        return canvas.getScene() == null || canvas.getScene().getWindow() == null
                ? 1
                : Math.ceil(canvas.getScene().getWindow().getRenderScaleX());
    }

    private void trace(List<Spot> points) {
        graphics.beginPath();
        points.forEach(point -> graphics.lineTo(point.x(), point.y()));
    }

    private boolean fills(Style style) {
        if (style.isFilled()) {
            graphics.setFill(colour(style.fill()));
        }
        return style.isFilled();
    }

    private boolean strokes(Style style) {
        if (style.isStroked()) {
            graphics.setStroke(colour(style.stroke()));
            graphics.setLineWidth(style.width());
            graphics.setLineDashes(style.dashed() ? style.dashPattern() : new double[0]);
        }
        return style.isStroked();
    }

    /** Sizes are rounded to half a pixel, since each new size makes JavaFX render every glyph again. */
    private Font font(double size, boolean bold) {
        return fonts.computeIfAbsent(
                new Typeface(Math.rint(size * 2) / 2, bold),
                face -> Font.font(
                        Font.getDefault().getFamily(), bold ? FontWeight.BOLD : FontWeight.NORMAL, face.size()));
    }

    private static Color colour(int argb) {
        return Color.rgb(Colours.red(argb), Colours.green(argb), Colours.blue(argb), Colours.alpha(argb));
    }
}
