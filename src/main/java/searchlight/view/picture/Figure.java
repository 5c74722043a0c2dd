package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** A picture with its legend beneath: what the window shows and what is exported. */
public final class Figure {
    private static final double LEGEND_SIZE = 13;
    private static final double LEGEND_SHARE = 0.2;
    private static final double MARGIN = 8;

    private Figure() {}

    /** Fills the viewport, and returns the part of it that the picture got, for picking. */
    public static Viewport draw(Pen pen, Viewport whole, Picture picture, Frame frame) {
        return draw(pen, whole, picture, frame, keys(picture, frame));
    }

    /** What the marks mean: the picture's own, and those drawn over every picture. */
    public static List<LegendKey> keys(Picture picture, Frame frame) {
        return Stream.concat(picture.legend(frame).stream(), HeuristicFaultMarks.legend(frame).stream())
                .toList();
    }

    /** With only these keys in its legend. */
    public static Viewport draw(Pen pen, Viewport whole, Picture picture, Frame frame, List<LegendKey> keys) {
        Box box = whole.area();
        pen.surface().rectangle(box, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        double legendHeight = legend(pen, whole, keys, LEGEND_SHARE * box.height());
        Viewport viewport = whole.within(box.inset(0, 0, legendHeight, 0));
        if (viewport.area().width() >= 1 && viewport.area().height() >= 1) {
            pen.surface().clipped(viewport.area(), () -> paint(pen, viewport, picture, frame));
        }
        return viewport;
    }

    /** The picture and the marks over it, with no background or legend. */
    public static void paint(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        picture.draw(pen, viewport, frame);
        HeuristicFaultMarks.draw(pen, viewport, picture, frame);
    }

    /** Draws the keys in centred rows at the bottom of the viewport, and returns the height that they take. */
    public static double legend(Pen pen, Viewport whole, List<LegendKey> keys) {
        return legend(pen, whole, keys, Double.POSITIVE_INFINITY);
    }

    /** Enlarged text shrinks back while the legend is too high or a key too wide. */
    private static double legend(Pen pen, Viewport whole, List<LegendKey> keys, double mostHeight) {
        Box box = whole.area();
        Lettering lettering = Lettering.left(LEGEND_SIZE * whole.textScale(), pen.colour(Role.QUIET_INK));
        double line = Math.rint(lettering.size() * 1.2);
        double gap = line * 0.9;
        ToDoubleFunction<LegendKey> width =
                key -> line * (key.widthInLines() + 0.35) + pen.surface().textWidth(key.label(), lettering) + gap;
        List<List<LegendKey>> rows = wrapped(keys, width, box.width() - 2 * MARGIN + gap);
        double height = rows.isEmpty() ? 0 : Math.rint(rows.size() * line * 1.4 + MARGIN);
        boolean fits =
                height <= mostHeight && keys.stream().allMatch(key -> width.applyAsDouble(key) - gap <= box.width());
        if (!fits && whole.textScale() > 1) {
            Viewport smaller =
                    new Viewport(box, whole.camera(), Math.max(1, whole.textScale() - 0.1), whole.pixelScale());
            return legend(pen, smaller, keys, mostHeight);
        }
        double y = box.bottom() - height + line * 0.3;
        for (List<LegendKey> row : rows) {
            double x = box.centreX() - (row.stream().mapToDouble(width).sum() - gap) / 2;
            for (LegendKey key : row) {
                Box sample = new Box(whole.snap(x), whole.snap(y), Math.rint(line * key.widthInLines()), line);
                key.sample().accept(pen, sample);
                pen.surface().text(key.label(), new Spot(sample.right() + line * 0.35, sample.centreY()), lettering);
                x += width.applyAsDouble(key);
            }
            y += line * 1.4;
        }
        return height;
    }

    private static List<List<LegendKey>> wrapped(List<LegendKey> keys, ToDoubleFunction<LegendKey> width, double room) {
        List<List<LegendKey>> rows = new ArrayList<>();
        double used = Double.POSITIVE_INFINITY;
        for (LegendKey key : keys) {
            if (used + width.applyAsDouble(key) > room) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(key);
            used += width.applyAsDouble(key);
        }
        return rows;
    }
}
