package searchlight.view.picture;

import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** Draws nothing. A test overrides what it wants to watch. */
public abstract class BlankSurface implements Surface {
    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {}

    @Override
    public void circle(Spot centre, double radius, Style style) {}

    @Override
    public void polygon(List<Spot> corners, Style style) {}

    @Override
    public void polyline(List<Spot> points, Style style) {}

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {}

    @Override
    public double textWidth(String text, Lettering lettering) {
        return text.length() * lettering.size() * 0.6;
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        drawing.run();
    }

    @Override
    public double pixelScale() {
        return 1;
    }
}
