package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.ShownRoute;

/** Draws routes as an arrow for each jump, which is thin and dashed where it passes behind the cube. */
record RouteLines(Pen pen, CubeLayout layout) {
    /** More jumps than this are a tangle, which gets no casing, arrows or dashes. */
    private static final int MOST_DETAILED_JUMPS = 400;

    static boolean isTangle(ShownRoute route) {
        return route.moves() > MOST_DETAILED_JUMPS;
    }

    /** Whether any of a route is drawn as passing behind. */
    static boolean passesBehind(CubeLayout layout, ShownRoute route) {
        return !isTangle(route) && !stretches(layout, route, false).isEmpty();
    }

    void drawHidden(ShownRoute route) {
        if (!isTangle(route)) {
            Style style = Style.line(pen.colour(route.role()), 1.6).withDashes();
            stretches(layout, route, false).forEach(stretch -> pen.surface().polyline(stretch, style));
        }
    }

    /** {@code landing} is the radius of whatever marks each landing, where the arrows stop. It is 0 if nothing does. */
    void drawShown(ShownRoute route, double landing) {
        Style style =
                isTangle(route) ? Style.line(pen.colour(route.role()), 1.5) : route.style(pen, layout.lineWidth());
        for (List<Spot> stretch : stretches(layout, route, true)) {
            if (isTangle(route) || !layout.marksPoints() || style.dashed()) {
                pen.casedLine(stretch, style);
                continue;
            }
            for (int index = 1; index < stretch.size(); index++) {
                drawJump(stretch.get(index - 1), stretch.get(index), landing, style);
            }
        }
        if (style.dashed() && layout.marksPoints()) {
            // A route with no arrowheads gets a dot at each landing, so that its jumps can be counted.
            Style dot = Style.fill(style.stroke()).outlined(pen.colour(Role.BACKGROUND), 1);
            for (int place : route.places()) {
                layout.spots(layout.cube().point(place))
                        .forEach(spot -> pen.surface().circle(spot, style.width() + 2, dot));
            }
        }
    }

    private void drawJump(Spot from, Spot to, double landing, Style style) {
        double length = from.distanceTo(to);
        double head = style.width() * 1.6 + 4;
        Spot tail = from.towards(to, Math.min(0.5, landing / length));
        Spot tip = to.towards(from, Math.min(0.5, landing / length));
        if (length - 2 * landing < head * 1.2) {
            pen.surface().line(tail, tip, style);
        } else {
            pen.casedArrow(tail, tip, head, style);
        }
    }

    /** The unbroken runs of jumps near the view, on the faces shown or on those hidden. A cut edge breaks them too. */
    private static List<List<Spot>> stretches(CubeLayout layout, ShownRoute route, boolean shown) {
        List<List<Spot>> stretches = new ArrayList<>();
        List<Spot> stretch = new ArrayList<>();
        Box near = layout.nearView().inset(-layout.unit());
        for (int index = 0; index < route.moves(); index++) {
            Point from = layout.cube().point(route.places()[index]);
            Point to = layout.cube().point(route.places()[index + 1]);
            ProjectedFace facet = layout.facet(Face.ofJump(from, to));
            Spot first = facet.spot(from);
            if (facet.isShown() != shown || !near.contains(first)) {
                continue;
            }
            if (stretch.isEmpty() || !CubeLayout.coincide(stretch.get(stretch.size() - 1), first)) {
                stretch = new ArrayList<>(List.of(first));
                stretches.add(stretch);
            }
            stretch.add(facet.spot(to));
        }
        return stretches;
    }
}
