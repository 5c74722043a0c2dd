package searchlight.view.picture.cube;

import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.SearchMarks;

/** What each point has to show: a bead for its part in the search, its number in the heatmap, its best jump. */
record PointMarks(Pen pen, CubeLayout layout, PointStates states) {
    private static final double SMALLEST_NUMBER = 8;
    private static final double SMALLEST_QUIET_NUMBER = 11;
    private static final double SMALLEST_ARROWED_ROOM = 11;
    private static final double SMALLEST_ROOM_FOR_NUMBER_AND_POINTER = 44;
    private static final double LARGEST_BEAD = 15;

    void drawBeads() {
        for (CubeLayout.Site site : layout.sites()) {
            bead(site.spot(), radius(site.room()), states.heat(site.place(), pen.palette()), states.role(site.place()));
        }
    }

    /** Among dimmed tiles a bright one is explored, and needs no bead. Rims are discs beneath, since a fill costs the software renderer much less than a stroke. */
    private void bead(Spot spot, double radius, int heat, @Nullable Role role) {
        Surface surface = pen.surface();
        if (role == null) {
            return;
        }

        if (PointStates.isFrontier(role)) {
            surface.circle(spot, radius, Style.fill(pen.colour(role)));
            if (heat == Colours.CLEAR) {
                surface.circle(
                        spot, radius * (states.isBehindPath() ? 0.66 : 0.56), Style.fill(pen.colour(Role.BACKGROUND)));
            } else {
                surface.circle(spot, radius * 0.74, Style.fill(heat));
            }
        } else if (heat == Colours.CLEAR || !states.search().dimsUnexplored()) {
            int edge = pen.overHeatmap(heat != Colours.CLEAR).colour(SearchMarks.edgeOf(role));
            surface.circle(spot, radius, Style.fill(edge));
            int inside = heat == Colours.CLEAR ? states.exploredColour(pen, role) : heat;
            surface.circle(spot, radius - Math.max(0.9, radius / 6), Style.fill(inside));
        }
    }

    /** The radius of a point seen square on. */
    double radius() {
        return radius(layout.unit());
    }

    private double radius(double room) {
        return radius(layout, states, room);
    }

    private static double radius(CubeLayout layout, PointStates states, double room) {
        return Math.min(LARGEST_BEAD * layout.viewport().textScale(), room * beadShare(states));
    }

    /**
     * A bead's radius, as a share of its point's room. Beads nearly touch during the search, and shrink once the path
     * is on show.
     */
    private static double beadShare(PointStates states) {
        if (states.heatmap() == null && states.isBehindPath()) {
            return 0.19;
        }
        return Heatmaps.showsPolicy(states.frame()) ? 0.34 : 0.42;
    }

    /** Whether points seen square on carry the heatmap's numbers. */
    static boolean showsNumbers(CubeLayout layout, PointStates states) {
        return layout.marksPoints() && numberSize(layout, states, layout.unit()) > 0;
    }

    private static double numberSize(CubeLayout layout, PointStates states, double room) {
        Heatmap heatmap = states.heatmap();
        boolean leftToArrows =
                Heatmaps.showsPolicy(states.frame()) && layout.unit() < SMALLEST_ROOM_FOR_NUMBER_AND_POINTER;
        if (heatmap == null || !states.frame().shows(Layer.NUMBERS) || leftToArrows) {
            return 0;
        }
        int digits = Math.max(
                Cost.text(heatmap.most(), 0).length(),
                Cost.text(heatmap.least(), 0).length());
        double size = radius(layout, states, room) * Math.min(1.25, 2.3 / digits);
        return size >= SMALLEST_NUMBER ? size : 0;
    }

    /**
     * Writes the heatmap's numbers, except under one of the {@code markers} and on the solid cube's outline, where they
     * would stick out.
     */
    void drawNumbers(List<Box> markers) {
        Heatmap heatmap = states.heatmap();
        if (heatmap == null || !showsNumbers(layout, states)) {
            return;
        }
        for (CubeLayout.Site site : layout.sites()) {
            int heat = states.heat(site.place(), pen.palette());
            // Whole sizes only: each new one makes the renderer draw its glyphs afresh.
            double size = Math.floor(numberSize(layout, states, site.room()));
            if (size > 0
                    && heat != Colours.CLEAR
                    && !states.isUnreachedInSearch(site.place())
                    && (layout instanceof NetLayout || !isOnOutline(site))
                    && markers.stream()
                            .noneMatch(marker -> marker.width() / 2 + size * 0.55
                                    > marker.centre().distanceTo(site.spot()))) {
                if (isOnOutline(site) && states.role(site.place()) == null) {
                    // Part of this point's tile is off the edge, so its number gets a disc to stand on.
                    pen.surface().circle(site.spot(), size * 0.7, Style.fill(heat));
                }
                pen.surface()
                        .text(
                                heatmap.text(site.place()),
                                site.spot(),
                                Lettering.centred(
                                        size,
                                        size < SMALLEST_QUIET_NUMBER ? Colours.inkOn(heat) : Colours.quietInkOn(heat)));
            }
        }
    }

    private boolean isOnOutline(CubeLayout.Site site) {
        long facesAround = layout.shown().stream()
                .filter(facet ->
                        facet.chart().holds(site.point()) && CubeLayout.coincide(facet.spot(site.point()), site.spot()))
                .count();
        int faces = layout.cube().faceCount(site.point());
        // On the net, the three faces at a corner leave a gap, so a corner is always on the outline.
        return facesAround < faces || (faces == 3 && layout instanceof NetLayout);
    }

    /** A pointer from each point straight towards where its best jump lands. */
    void drawPolicy(ValueTable values) {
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
                    int heat = states.heat(site.place(), pen.palette());
                    drawPointer(
                            site,
                            facet.spot(to),
                            Style.fill(heat == Colours.CLEAR ? pen.colour(Role.INK) : Colours.inkOn(heat)));
                }
            }
        }
    }

    private void drawPointer(CubeLayout.Site site, Spot target, Style style) {
        Spot from = site.spot();
        double length = from.distanceTo(target);
        double room = Math.min(site.room(), 64 * layout.viewport().textScale());
        if (!showsNumbers(layout, states)) {
            pen.arrow(
                    from, from.towards(target, room * 0.72 / length), room * 0.27, Style.line(style.fill(), room / 15));
        } else {
            double size = room * 0.24;
            Spot centre = from.towards(target, (radius(site.room()) + size * 0.5) / length);
            pen.arrowHead(centre, target.x() - from.x(), target.y() - from.y(), size, style);
        }
    }
}
