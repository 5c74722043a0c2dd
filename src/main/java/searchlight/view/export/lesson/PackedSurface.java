package searchlight.view.export.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.export.surface.Svg;
import searchlight.view.export.surface.Typeface;

/**
 * Draws into a {@link ScenePack}, a line of SVG for each shape. Nearly every shape of a step was in the step before, so a
 * shape is looked up by its numbers, and only a new one is written out.
 */
record PackedSurface(ScenePack pack, ScenePack.Series lines, Typeface typeface) implements Surface {
    /** Text smaller than this cannot be read on a phone, so it is allowed to overflow a little and is not shrunk. */
    private static final double LEAST_TEXT_SIZE = 11;

    /** A raster is stored in bands of this many rows, since a step changes only a few of them. */
    private static final int BAND_ROWS = 8;

    /** Looking at this many cells of a raster is as much work as looking up a shape. */
    private static final int CELLS_TO_A_SHAPE = 42;

    private static final Fingerprint RECTANGLE = Fingerprint.of("rectangle");
    private static final Fingerprint CIRCLE = Fingerprint.of("circle");
    private static final Fingerprint POLYGON = Fingerprint.of("polygon");
    private static final Fingerprint POLYLINE = Fingerprint.of("polyline");
    private static final Fingerprint TEXT = Fingerprint.of("text");
    private static final Fingerprint BAND = Fingerprint.of("band");
    private static final Fingerprint CLIP = Fingerprint.of("clip");
    private static final Fingerprint MOVE = Fingerprint.of("move");

    /** Opens an element that shows just this part of the plane. */
    static String openSvg(Box part, String attributes) {
        String width = Svg.number(Math.max(0, part.width()));
        String height = Svg.number(Math.max(0, part.height()));
        return "<svg " + attributes + " width=\"" + width + "\" height=\"" + height + "\" viewBox=\""
                + String.join(" ", Svg.number(part.x()), Svg.number(part.y()), width, height) + "\">";
    }

    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {
        add(RECTANGLE.and(box).and(cornerRadius).and(style), svg -> svg.rectangle(box, cornerRadius, style));
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        add(CIRCLE.and(centre).and(radius).and(style), svg -> svg.circle(centre, radius, style));
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        add(POLYGON.and(corners).and(style), svg -> svg.polygon(corners, style));
    }

    @Override
    public void polyline(List<Spot> points, Style style) {
        add(POLYLINE.and(points).and(style), svg -> svg.polyline(points, style));
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        Lettering legible = new Lettering(
                Math.max(LEAST_TEXT_SIZE, lettering.size()), lettering.bold(), lettering.colour(), lettering.align());
        // A sum that has been enlarged closes up, as in "7=2+5", to stay within its room.
        String shown = lettering.size() < LEAST_TEXT_SIZE && text.contains(" + ")
                ? text.replace(" + ", "+").replace(" = ", "=")
                : text;
        add(TEXT.and(shown).and(anchor).and(legible), svg -> svg.text(shown, anchor, legible));
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        return typeface.width(text, lettering);
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        pack.addWork((long) columns * rows / CELLS_TO_A_SHAPE);
        double cellHeight = box.height() / rows;
        for (int top = 0; top < rows; top += BAND_ROWS) {
            int height = Math.min(BAND_ROWS, rows - top);
            int from = top * columns;
            int to = from + height * columns;
            Box place = new Box(box.x(), box.y() + top * cellHeight, box.width(), height * cellHeight);
            add(
                    BAND.and(colours, from, to).and(columns).and(place),
                    svg -> svg.raster(Arrays.copyOfRange(colours, from, to), columns, height, place));
        }
    }

    /** An inner {@code svg} element cuts off what lies outside it, and unlike a clip path it needs no id. */
    @Override
    public void clipped(Box box, Runnable drawing) {
        lines.add(
                CLIP.and(box),
                () -> openSvg(box, "x=\"" + Svg.number(box.x()) + "\" y=\"" + Svg.number(box.y()) + '"'));
        drawing.run();
        lines.add("</svg>");
    }

    @Override
    public void movable(Spot centre, Consumer<Spot> drawing) {
        lines.add(
                MOVE.and(centre),
                () -> "<g transform=\"translate(" + Svg.number(centre.x()) + " " + Svg.number(centre.y()) + ")\">");
        lines.addAsOne(() -> {
            drawing.accept(new Spot(0, 0));
            lines.add("</g>");
        });
    }

    @Override
    public void unchanging(Record key, Runnable drawing) {
        lines.addAsOne(key, drawing);
    }

    @Override
    public double pixelScale() {
        return 1;
    }

    private void add(Fingerprint shape, Consumer<Surface> drawing) {
        lines.add(shape, () -> Svg.elements(typeface, drawing));
    }
}
