package searchlight.view.picture;

import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/**
 * One entry of a legend: a sample drawn in a box {@code widthInLines} times as wide as high, then its label.
 *
 * @param shownIn whether its mark is in the picture, drawn in that viewport. If not, the legend still keeps room for it
 */
public record LegendKey(String label, double widthInLines, BiConsumer<Pen, Box> sample, Predicate<Viewport> shownIn) {
    private static final int SCALE_STEPS = 32;
    private static final int LEAST_SCALE_WIDTH = 5;

    public LegendKey(String label, double widthInLines, BiConsumer<Pen, Box> sample) {
        this(label, widthInLines, sample, any -> true);
    }

    /** The same key, shown only if its mark is in the picture at this step. */
    public LegendKey when(boolean inPicture) {
        return where(any -> inPicture);
    }

    /** The same key, shown only if the picture has room for its mark. */
    public LegendKey where(Predicate<Viewport> hasRoom) {
        return new LegendKey(label, widthInLines, sample, shownIn.and(hasRoom));
    }

    /** The same key for a picture in this viewport, wherever the legend itself is drawn. */
    public LegendKey beside(Viewport picture) {
        boolean shown = shownIn.test(picture);
        return new LegendKey(label, widthInLines, sample, any -> shown);
    }

    /** Whether it holds numbers that are true of one picture only. */
    public boolean isScale() {
        return widthInLines >= LEAST_SCALE_WIDTH;
    }

    /** Whether it may differ between compared runs, as a scale or a note does, and so stays with its own picture. */
    public boolean isOwn() {
        return isScale() || widthInLines == 0;
    }

    public static LegendKey of(String label, BiConsumer<Pen, Box> sample) {
        return new LegendKey(label, 1, sample);
    }

    /** Words alone. */
    public static LegendKey note(String label) {
        return new LegendKey(label, 0, (pen, box) -> {});
    }

    public static LegendKey swatch(String label, Role role) {
        return of(
                label,
                (pen, box) -> pen.surface()
                        .rectangle(box, 2, Style.fill(pen.colour(role)).outlined(pen.colour(Role.GRID_LINE), 1)));
    }

    public static LegendKey line(String label, Role role, boolean dashed) {
        return new LegendKey(label, 1.6, (pen, box) -> {
            Style style = Style.line(pen.colour(role), 3);
            pen.surface()
                    .line(
                            new Spot(box.x() + 1, box.centreY()),
                            new Spot(box.right() - 1, box.centreY()),
                            dashed ? style.withDashes() : style);
        });
    }

    /** The heatmap's colours, with the ends of its range written on them. */
    public static LegendKey scale(String label, String least, String most) {
        return new LegendKey(label, LEAST_SCALE_WIDTH + (least.length() + most.length()) * 0.5, (pen, box) -> {
            Palette palette = pen.palette();
            int[] colours = IntStream.range(0, SCALE_STEPS)
                    .map(step -> palette.heat(step / (SCALE_STEPS - 1.0)))
                    .toArray();
            pen.surface().raster(colours, SCALE_STEPS, 1, box);
            double size = box.height() * 0.78;
            pen.surface()
                    .text(
                            least,
                            new Spot(box.x() + 3, box.centreY()),
                            Lettering.left(size, Colours.inkOn(palette.heat(0))));
            pen.surface()
                    .text(
                            most,
                            new Spot(box.right() - 3, box.centreY()),
                            Lettering.right(size, Colours.inkOn(palette.heat(1))));
        });
    }
}
