package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.ShownRoute;

/** Draws one frame on one layout of the cube, from the faces up to the knight. */
final class CubeDrawing {
    private final Pen pen;
    private final CubeLayout layout;
    private final PointStates states;
    private final List<ShownRoute> routes;
    private final Frame frame;
    private final PointMarks marks;
    private final EndMarks ends;

    /** Landings are numbered only where points show no heatmap values, so that the two cannot be confused. */
    private final boolean numbersLandings;

    CubeDrawing(Pen pen, CubeLayout layout, PointStates states, List<ShownRoute> routes) {
        this.pen = pen;
        this.layout = layout;
        this.states = states;
        this.routes = routes;
        frame = states.frame();
        marks = new PointMarks(pen, layout, states);
        ends = new EndMarks(pen, layout, frame);
        numbersLandings = !PointMarks.showsNumbers(layout, states);
    }

    /** {@code raster} colours the faces where the points are too small to mark one by one. */
    void draw(PointRaster raster) {
        drawFaces(raster);
        marks.drawBeads();
        ValueTable values = frame.solution().values();
        if (values != null && Heatmaps.showsPolicy(frame)) {
            marks.drawPolicy(values);
        }
        drawRoutes();
        jumps().ifPresent(arrows -> arrows.draw(frame.shows(Layer.REFUSED)));
        drawEndsAndKnight();
    }

    private void drawFaces(PointRaster raster) {
        RuledFaces faces = new RuledFaces(pen, layout, states.heatmap() != null || Heatmaps.showsPolicy(frame));
        if (layout.marksPoints()) {
            faces.drawFaces(states);
        } else {
            raster.draw(
                    pen,
                    layout,
                    states,
                    routes.stream().filter(RouteLines::isTangle).toList());
            layout.shown().forEach(faces::drawLines);
        }
        faces.drawEdges(!numbersLandings);
        faces.drawBearings(jumps().filter(arrows -> frame.shows(Layer.REFUSED))
                .map(JumpArrows::signs)
                .orElse(List.of()));
    }

    /** The jumps from the point that is being expanded, if one is. */
    private Optional<JumpArrows> jumps() {
        return Optional.ofNullable(frame.moment())
                .filter(moment -> states.search().current() != Trace.NONE)
                .map(moment -> new JumpArrows(pen, layout, moment));
    }

    private void drawRoutes() {
        RouteLines lines = new RouteLines(pen.overHeatmap(states.heatmap() != null), layout);
        routes.forEach(lines::drawHidden);
        for (ShownRoute route : routes) {
            if (layout.marksPoints() || !RouteLines.isTangle(route)) {
                lines.drawShown(route, landingRadius(route));
            }
        }
    }

    /** How far short of each landing a route's arrows stop, so as to leave its number clear. */
    private double landingRadius(ShownRoute route) {
        if (!numbersLandings) {
            return marks.radius() * 0.7;
        }
        return route.role() == Role.PATH ? LandingNumbers.radius(layout) : marks.radius() * 0.3;
    }

    /** The numbers are drawn here too, because they must keep clear of the ends and the knight. */
    private void drawEndsAndKnight() {
        Optional<KnightPiece> walker = KnightPiece.of(frame).filter(knight -> frame.isWalking() && !hasArrived());
        marks.drawNumbers(Stream.concat(
                        ends.spots().stream().map(spot -> square(spot, layout.markerRadius())),
                        walker.map(knight -> square(knight.spot(layout), KnightPiece.radius(layout))).stream())
                .toList());
        ends.drawHiddenEnds();
        List<Spot> markers = new ArrayList<>(ends.spots());
        walker.filter(knight -> knight.progress() >= 1).ifPresent(knight -> markers.add(knight.spot(layout)));
        List<Spot> taken = routes.stream()
                .filter(route -> numbersLandings && route.role() == Role.PATH)
                .findFirst()
                .map(path -> new LandingNumbers(pen, layout).draw(path, markers))
                .orElse(markers);
        ends.drawEnds();
        ends.drawFocus();
        walker.ifPresent(knight -> knight.drawWalking(pen, layout));
        if (walker.isEmpty() && numbersLandings && states.search().current() == Trace.NONE) {
            standingSpot().ifPresent(spot -> KnightPiece.drawStanding(pen, layout, spot, taken));
        }
    }

    /** At the start, or where the plan ends. A program's plan may end short of the goal. */
    private Optional<Spot> standingSpot() {
        Plan plan = frame.plan();
        List<Integer> places = plan != null && hasArrived()
                ? List.of(plan.state(plan.length()))
                : frame.puzzle().places().starts();
        return places.stream()
                .flatMap(place -> layout.spots(layout.cube().point(place)).stream())
                .findFirst();
    }

    private boolean hasArrived() {
        Plan plan = frame.plan();
        return plan != null && frame.moves() >= plan.length();
    }

    private static Box square(Spot centre, double radius) {
        return Box.around(centre.x(), centre.y(), 2 * radius, 2 * radius);
    }
}
