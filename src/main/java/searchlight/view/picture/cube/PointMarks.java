package searchlight.view.picture.cube;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.search.Successors;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;

/** A bead on each point that has something to show: its part in the search, its heat and number, its best jump. */
record PointMarks(Pen pen, CubeLayout layout, PointStates states) {
    private static final double SMALLEST_NUMBER = 8;
    private static final double SMALLEST_ARROWED_ROOM = 11;
    private static final double LARGEST_BEAD = 18;

    void drawBeads() {
        for (CubeLayout.Site site : layout.sites()) {
            bead(
                    pen,
                    site.spot(),
                    radius(site.room()),
                    states.heat(site.place(), pen.palette()),
                    states.role(site.place()));
        }
    }

    /** Rims are discs beneath, since a fill costs the software renderer much less than a stroke. */
    static void bead(Pen pen, Spot spot, double radius, int heat, @Nullable Role role) {
        Surface surface = pen.surface();
        if (PointStates.isFrontier(role)) {
            double outer = heat == Colours.CLEAR ? radius * 1.1 : radius * 1.15;
            surface.circle(spot, outer, Style.fill(pen.colour(requireNonNull(role))));
            surface.circle(spot, outer * (heat == Colours.CLEAR ? 0.55 : 0.8), Style.fill(pen.colour(Role.BACKGROUND)));
            if (heat != Colours.CLEAR) {
                surface.circle(spot, outer * 0.72, Style.fill(heat));
            }
        } else if (role != null) {
            // On paper the faces are as pale as the explored colour itself.
            int own = Colours.mix(pen.colour(role), Colours.BLACK, pen.palette() == Palette.PRINT ? 0.22 : 0);
            int rim = heat == Colours.CLEAR ? Colours.mix(own, pen.colour(Role.INK), 0.55) : pen.colour(Role.INK);
            surface.circle(spot, radius, Style.fill(rim));
            surface.circle(spot, radius - Math.max(0.9, radius / 7), Style.fill(heat == Colours.CLEAR ? own : heat));
        } else if (heat != Colours.CLEAR) {
            surface.circle(spot, radius, Style.fill(heat));
        }
    }

    private double radius(double room) {
        double plain = Math.max(0.25, Math.min(0.36, 4.5 / layout.unit()));
        double share = states.heatmap() == null ? plain : Heatmaps.showsPolicy(states.frame()) ? 0.36 : 0.45;
        return Math.min(LARGEST_BEAD * layout.viewport().textScale(), room * share);
    }

    /** Whether points seen square on carry the heatmap's numbers. */
    boolean showsNumbers() {
        return layout.marksPoints() && numberSize(layout.unit()) > 0;
    }

    private double numberSize(double room) {
        Heatmap heatmap = states.heatmap();
        if (heatmap == null || !states.frame().shows(Layer.NUMBERS)) {
            return 0;
        }
        int digits = Math.max(
                Cost.text(heatmap.most(), 0).length(),
                Cost.text(heatmap.least(), 0).length());
        double size = radius(room) * Math.min(1.45, 2.6 / digits);
        return size >= SMALLEST_NUMBER ? size : 0;
    }

    void drawNumbers() {
        Heatmap heatmap = states.heatmap();
        if (heatmap == null || !showsNumbers()) {
            return;
        }
        for (CubeLayout.Site site : layout.sites()) {
            int heat = states.heat(site.place(), pen.palette());
            // Whole sizes only: each new one makes the renderer draw its glyphs afresh.
            double size = Math.floor(numberSize(site.room()));
            if (size > 0 && heat != Colours.CLEAR) {
                pen.surface()
                        .text(heatmap.text(site.place()), site.spot(), Lettering.centred(size, Colours.inkOn(heat)));
            }
        }
    }

    /** A pointer from each point straight towards where its best jump lands. */
    void drawPolicy(ValueTable values) {
        Style style = Style.fill(pen.colour(Role.INK));
        for (CubeLayout.Site site : layout.sites()) {
            if (site.room() < SMALLEST_ARROWED_ROOM) {
                continue;
            }
            Successors best = values.bestMoves(site.place());
            int shown = states.frame().shows(Layer.EQUAL_ARROWS) ? best.size() : Math.min(1, best.size());
            for (int index = 0; index < shown; index++) {
                Point to = layout.cube().point(best.state(index));
                ProjectedFace facet = layout.facet(Face.ofJump(site.point(), to));
                if (facet.isShown() && CubeLayout.coincide(facet.spot(site.point()), site.spot())) {
                    drawPointer(site, facet.spot(to), style);
                }
            }
        }
    }

    private void drawPointer(CubeLayout.Site site, Spot target, Style style) {
        Spot from = site.spot();
        double length = from.distanceTo(target);
        double room = Math.min(site.room(), 64 * layout.viewport().textScale());
        if (states.heatmap() == null) {
            pen.arrow(
                    from, from.towards(target, room * 0.72 / length), room * 0.27, Style.line(style.fill(), room / 15));
        } else {
            double size = room * 0.24;
            Spot centre = from.towards(target, (radius(site.room()) + size * 0.5) / length);
            pen.arrowHead(centre, target.x() - from.x(), target.y() - from.y(), size, style);
        }
    }
}
