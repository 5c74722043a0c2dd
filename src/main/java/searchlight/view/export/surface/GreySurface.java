package searchlight.view.export.surface;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** Turns every colour to the grey of the same lightness, so that one which bypasses the palette cannot tint a print. */
public record GreySurface(Surface below) implements Surface {
    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {
        below.rectangle(box, cornerRadius, grey(style));
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        below.circle(centre, radius, grey(style));
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        below.polygon(corners, grey(style));
    }

    @Override
    public void polyline(List<Spot> points, Style style) {
        below.polyline(points, grey(style));
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        below.text(
                text,
                anchor,
                new Lettering(lettering.size(), lettering.bold(), grey(lettering.colour()), lettering.align()));
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        return below.textWidth(text, lettering);
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        below.raster(
                Arrays.stream(colours, 0, columns * rows).map(GreySurface::grey).toArray(), columns, rows, box);
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        below.clipped(box, drawing);
    }

    @Override
    public void movable(Spot centre, Consumer<Spot> drawing) {
        below.movable(centre, drawing);
    }

    @Override
    public void unchanging(Record key, Runnable drawing) {
        below.unchanging(key, drawing);
    }

    @Override
    public double pixelScale() {
        return below.pixelScale();
    }

    private static Style grey(Style style) {
        return new Style(grey(style.fill()), grey(style.stroke()), style.width(), style.dashed());
    }

    private static int grey(int colour) {
        int level = (54 * Colours.red(colour) + 183 * Colours.green(colour) + 19 * Colours.blue(colour)) >> 8;
        return (colour & Colours.BLACK) | level * 0x010101;
    }
}
