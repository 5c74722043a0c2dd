package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws routes jump by jump along each L: solid on the faces in view, and dashed where they pass behind. */
record RouteLines(Pen pen, CubeLayout layout) {
    /** More jumps than this are a tangle, which gets no casing, arrows or dashes. */
    private static final int MOST_DETAILED_JUMPS = 400;

    private static final double SMALLEST_BENT_SQUARE = 3;

    static boolean isTangle(JumpRoute route) {
        return route.jumps() > MOST_DETAILED_JUMPS;
    }

    void drawHidden(JumpRoute route) {
        if (!isTangle(route)) {
            Style style = Style.line(pen.colour(route.role()), Math.max(1.5, width(route) * 0.55));
            Style casing = Style.line(Colours.withAlpha(pen.colour(Role.BACKGROUND), 0.7), style.width() + 3);
            for (List<Spot> stretch : stretches(route, false)) {
                pen.surface().polyline(stretch, casing);
                pen.surface().polyline(stretch, style.withDashes());
            }
        }
    }

    void drawShown(JumpRoute route) {
        Style style = Style.line(pen.colour(route.role()), width(route));
        stretches(route, true).forEach(stretch -> pen.casedLine(stretch, style));
        if (route.role() != Role.CURRENT && !isTangle(route) && layout.marksPoints()) {
            drawDirection(route);
        }
        if (route.role() != Role.PATH && !isTangle(route) && layout.marksPoints()) {
            // The path's landings are numbered. Dots let the others' jumps be counted.
            Style dot = Style.fill(style.stroke()).outlined(pen.colour(Role.BACKGROUND), 1);
            for (int jump = 1; jump < route.jumps(); jump++) {
                layout.spots(route.point(jump)).forEach(spot -> pen.surface().circle(spot, style.width() + 2, dot));
            }
        }
    }

    private double width(JumpRoute route) {
        return isTangle(route) ? 1.5 : layout.lineWidth() * (route.role() == Role.PATH ? 1 : 0.7);
    }

    /** An arrowhead on the long leg of each jump that has room for one. */
    private void drawDirection(JumpRoute route) {
        Style style = Style.fill(pen.colour(route.role())).outlined(pen.colour(Role.BACKGROUND), 1);
        for (int index = 0; index < route.jumps(); index++) {
            Point from = route.point(index);
            Point to = route.point(index + 1);
            ProjectedFace facet = layout.facet(Face.ofJump(from, to));
            Spot tail = facet.spot(from);
            Spot elbow = facet.spot(JumpRoute.elbow(from, to));
            if (facet.isShown() && tail.distanceTo(elbow) >= 3.3 * layout.markerRadius()) {
                pen.arrowHead(
                        tail.towards(elbow, 0.68),
                        elbow.x() - tail.x(),
                        elbow.y() - tail.y(),
                        width(route) * 1.8 + 3,
                        style);
            }
        }
    }

    /** The unbroken runs of jumps near the view, on the faces shown or on those hidden. A net's cuts break them too. */
    private List<List<Spot>> stretches(JumpRoute route, boolean shown) {
        List<List<Spot>> stretches = new ArrayList<>();
        List<Spot> stretch = new ArrayList<>();
        Box near = layout.nearView().inset(-layout.unit());
        for (int index = 0; index < route.jumps(); index++) {
            Point from = route.point(index);
            Point to = route.point(index + 1);
            ProjectedFace facet = layout.facet(Face.ofJump(from, to));
            Spot first = facet.spot(from);
            if (facet.isShown() != shown || !near.contains(first)) {
                continue;
            }
            if (stretch.isEmpty() || !CubeLayout.coincide(stretch.get(stretch.size() - 1), first)) {
                stretch = new ArrayList<>(List.of(first));
                stretches.add(stretch);
            }
            if (layout.unit() >= SMALLEST_BENT_SQUARE) {
                stretch.add(facet.spot(JumpRoute.elbow(from, to)));
            }
            stretch.add(facet.spot(to));
        }
        return stretches;
    }
}
