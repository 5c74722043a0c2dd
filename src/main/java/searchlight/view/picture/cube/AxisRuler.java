package searchlight.view.picture.cube;

import java.util.List;
import java.util.function.IntFunction;
import searchlight.model.cube.Cube;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** The numbers of one axis beside an edge that runs from 0 to the side, on the side away from {@code inside}. */
record AxisRuler(Spot from, Spot to, Spot inside, String name) {
    private static final double TEXT_SIZE = 12.5;
    private static final double SMALLEST_TEXT = 8;

    /** How far beyond an edge its ruler reaches. */
    static double depth(Viewport viewport, Cube cube) {
        double largeMarkers = cube.side() < 6 ? 1.2 : 0;
        double lines = 3.3 + 0.55 * Integer.toString(cube.side()).length() + largeMarkers;
        return isLegible(viewport) ? lines * textSize(viewport) : 4;
    }

    static boolean isLegible(Viewport viewport) {
        return textSize(viewport) >= SMALLEST_TEXT;
    }

    static double textSize(Viewport viewport) {
        return TEXT_SIZE * viewport.textScale();
    }

    void draw(Pen pen, CubeLayout layout, List<Spot> signs, IntFunction<Spot> spotOfTick) {
        double size = textSize(layout.viewport());
        double length = from.distanceTo(to);
        if (!isLegible(layout.viewport()) || length < 3 * size) {
            return;
        }
        double alongX = (to.x() - from.x()) / length;
        double alongY = (to.y() - from.y()) / length;
        double sense = Math.signum((from.x() - inside.x()) * alongY - (from.y() - inside.y()) * alongX);
        double outX = alongY * sense;
        double outY = -alongX * sense;
        double halfWidth = 0.32 * size * Integer.toString(layout.cube().side()).length() * Math.abs(outX);
        double gap = layout.markerRadius() + size * 0.7 + halfWidth;
        int quiet = pen.colour(Role.QUIET_INK);
        for (int tick : layout.ticks(length, size)) {
            Spot spot = spotOfTick.apply(tick).plus(outX * gap, outY * gap);
            if (signs.stream().allMatch(sign -> sign.distanceTo(spot) > layout.markerRadius() * 0.65 + size * 0.6)
                    && !layout.covers(spot.plus(alongX, alongY))
                    && !layout.covers(spot.plus(-alongX, -alongY))) {
                pen.surface().text(Integer.toString(tick), spot, Lettering.centred(size, quiet));
            }
        }
        double nameGap = gap + halfWidth + size * 1.25;
        Spot middle = from.towards(to, 0.5).plus(outX * nameGap - alongX * size, outY * nameGap - alongY * size);
        pen.surface()
                .text(
                        name,
                        middle,
                        Lettering.centred(size * 1.3, pen.colour(Role.INK)).inBold());
        pen.arrow(
                middle.plus(alongX * size, alongY * size),
                middle.plus(alongX * size * 2.8, alongY * size * 2.8),
                size * 0.55,
                Style.line(quiet, size / 9));
    }
}
