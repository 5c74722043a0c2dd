package searchlight.view.picture.cube;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.ShownRoute;

/** The knight's cube: in perspective, unfolded, or both side by side. */
public final class CubePicture implements Picture {
    /** Of the area's longer side, when the net is beside the cube. */
    private static final double SOLID_SHARE = 0.44;

    private final boolean solid;
    private final boolean net;
    private final Heatmaps heatmaps = new Heatmaps();
    private final PointRaster raster = new PointRaster();
    private List<CubeLayout> layouts = List.of();
    private @Nullable Puzzle laidOutFor;
    private Camera defaultView = Camera.FIT;
    private @Nullable Puzzle defaultViewFor;

    /** The face that the net is unfolded about. It is chosen once, so the net keeps still while a marker is dragged. */
    private @Nullable Face hub;

    private CubePicture(boolean solid, boolean net) {
        this.solid = solid;
        this.net = net;
    }

    public static CubePicture solid() {
        return new CubePicture(true, false);
    }

    public static CubePicture net() {
        return new CubePicture(false, true);
    }

    public static CubePicture solidAndNet() {
        return new CubePicture(true, true);
    }

    /** Whether there is a cube to turn. */
    public boolean turns() {
        return solid;
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        PointStates states = new PointStates(frame, heatmaps.of(frame));
        List<ShownRoute> routes = ShownRoute.of(frame);
        for (CubeLayout layout : layouts(viewport, frame)) {
            drawFaces(pen, layout, states, routes);
            drawMarks(pen, layout, states, routes);
        }
        for (int place : frame.places(frame.hovered())) {
            locate(viewport, frame, place)
                    .ifPresent(spot -> new EndMarks(pen, layouts.get(0), frame).drawTag(place, spot));
        }
    }

    private void drawFaces(Pen pen, CubeLayout layout, PointStates states, List<ShownRoute> routes) {
        RuledFaces faces =
                new RuledFaces(pen, layout, states.heatmap() != null || Heatmaps.showsPolicy(states.frame()));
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
        faces.drawEdges(PointMarks.showsNumbers(layout, states));
        Moment moment = states.frame().moment();
        boolean signed = moment != null
                && states.search().current() != Trace.NONE
                && states.frame().shows(Layer.REFUSED);
        faces.drawBearings(signed ? new JumpArrows(pen, layout, requireNonNull(moment)).signs() : List.of());
    }

    private static void drawMarks(Pen pen, CubeLayout layout, PointStates states, List<ShownRoute> routes) {
        Frame frame = states.frame();
        Moment moment = frame.moment();
        ValueTable values = frame.solution().values();
        PointMarks marks = new PointMarks(pen, layout, states);
        marks.drawBeads();
        if (values != null && Heatmaps.showsPolicy(frame)) {
            marks.drawPolicy(values);
        }

        RouteLines lines = new RouteLines(pen.overHeatmap(states.heatmap() != null), layout);
        routes.forEach(lines::drawHidden);
        // Landings are numbered only where points show no heatmap values, so that the two cannot be confused.
        boolean numbered = !PointMarks.showsNumbers(layout, states);
        for (ShownRoute route : routes) {
            if (layout.marksPoints() || !RouteLines.isTangle(route)) {
                lines.drawShown(route, landingRadius(layout, marks, route, numbered));
            }
        }
        if (moment != null && states.search().current() != Trace.NONE) {
            new JumpArrows(pen, layout, moment).draw(frame.shows(Layer.REFUSED));
        }
        EndMarks ends = new EndMarks(pen, layout, frame);
        Optional<KnightPiece> walker = KnightPiece.of(frame).filter(knight -> frame.isWalking() && !hasArrived(frame));
        marks.drawNumbers(Stream.concat(
                        ends.spots().stream().map(spot -> square(spot, layout.markerRadius())),
                        walker.map(knight -> square(knight.spot(layout), KnightPiece.radius(layout))).stream())
                .toList());
        ends.drawHiddenEnds();
        List<Spot> markers = new ArrayList<>(ends.spots());
        walker.filter(knight -> knight.progress() >= 1).ifPresent(knight -> markers.add(knight.spot(layout)));
        List<Spot> taken = routes.stream()
                .filter(route -> numbered && route.role() == Role.PATH)
                .findFirst()
                .map(path -> new LandingNumbers(pen, layout).draw(path, markers))
                .orElse(markers);
        ends.drawEnds();
        ends.drawFocus();
        walker.ifPresent(knight -> knight.drawWalking(pen, layout));
        if (walker.isEmpty() && numbered && states.search().current() == Trace.NONE) {
            // A program's plan may end short of the goal.
            Plan plan = frame.plan();
            (plan != null && hasArrived(frame)
                            ? List.of(plan.state(plan.length()))
                            : frame.puzzle().places().starts())
                    .stream()
                            .flatMap(end -> layout.spots(layout.cube().point(end)).stream())
                            .findFirst()
                            .ifPresent(spot -> KnightPiece.drawStanding(pen, layout, spot, taken));
        }
    }

    /** How far short of each landing a route's arrows stop, so as to leave its number clear. */
    private static double landingRadius(CubeLayout layout, PointMarks marks, ShownRoute route, boolean numbered) {
        if (!numbered) {
            return marks.radius() * 0.7;
        }
        return route.role() == Role.PATH ? LandingNumbers.radius(layout) : marks.radius() * 0.3;
    }

    private static Box square(Spot centre, double radius) {
        return Box.around(centre.x(), centre.y(), 2 * radius, 2 * radius);
    }

    private static boolean hasArrived(Frame frame) {
        Plan plan = frame.plan();
        return plan != null && frame.moves() >= plan.length();
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        return new CubeLegend(new PointStates(frame, heatmaps.of(frame)), viewport -> layouts(viewport, frame)).keys();
    }

    @Override
    public double aspect(Frame frame) {
        return solid && net ? 2.2 : 1.3;
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        Cube cube = cubeOf(frame);
        for (CubeLayout layout : layouts(viewport, frame)) {
            // A marker that overhangs its neighbours is grabbed anywhere on it.
            Optional<Point> point = Stream.concat(
                            frame.puzzle().places().starts().stream(), frame.puzzle().places().goals().stream())
                    .map(cube::point)
                    .filter(end -> layout.markerRadius() > layout.unit()
                            && layout.spots(end).stream().anyMatch(at -> at.distanceTo(spot) <= layout.markerRadius()))
                    .findFirst()
                    .or(() -> layout.pointAt(spot));
            if (point.isPresent()) {
                return Focus.onPlace(cube.place(point.get()));
            }
        }
        return Focus.NONE;
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        Point point = cubeOf(frame).point(place);
        return layouts(viewport, frame).stream()
                .flatMap(layout -> layout.spots(point).stream())
                .filter(viewport.area()::contains)
                .findFirst();
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        double side = layouts(viewport, frame).get(0).unit() * 1.1;
        return point -> locate(viewport, frame, point).map(spot -> Box.around(spot.x(), spot.y(), side, side));
    }

    /** On the point itself, wherever it appears, but clear of the ends and the path's numbers. */
    @Override
    public IntFunction<List<Box>> markRooms(Viewport viewport, Frame frame) {
        List<CubeLayout> layouts = layouts(viewport, frame);
        Plan plan = frame.plan();
        int[] path = plan == null ? new int[0] : plan.states();
        return place -> layouts.stream()
                .flatMap(layout -> {
                    double size = Math.max(5, Math.min(12, layout.unit() * 0.45));
                    boolean marked = IntStream.of(path).anyMatch(point -> point == place)
                            || frame.puzzle().places().starts().contains(place)
                            || frame.puzzle().places().goals().contains(place);
                    double aside = marked ? layout.markerRadius() * 0.8 + size / 2 : 0;
                    return layout.spots(cubeOf(frame).point(place)).stream()
                            .map(spot -> Box.around(spot.x() + aside, spot.y() - aside, size, size));
                })
                .toList();
    }

    /** Thinned along both axes of each face, so that marks do not fall into stripes. */
    @Override
    public IntStream placesInView(Viewport viewport, Frame frame, int most) {
        List<ProjectedFace> facets = layouts(viewport, frame).stream()
                .flatMap(layout -> layout.shown().stream())
                .toList();
        int count = facets.stream()
                .mapToInt(facet -> facet.countWithin(viewport.area()))
                .sum();
        int every = (int) Math.ceil(Math.sqrt((double) count / most));
        IntStream.Builder places = IntStream.builder();
        for (ProjectedFace facet : facets) {
            facet.forEachWithin(viewport.area(), (u, v) -> {
                if (u % every == 0 && v % every == 0) {
                    places.add(cubeOf(frame).place(facet.chart().point(u, v)));
                }
            });
        }
        return places.build().distinct();
    }

    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        int[] places = frame.places(from);
        if (places.length == 0) {
            return Focus.onPlace(
                    frame.puzzle().places().starts().stream().findFirst().orElse(0));
        }
        Cube cube = cubeOf(frame);
        Point point = cube.point(places[0]);
        List<CubeLayout> all = layouts(viewport, frame);
        return Focus.onPlace(
                cube.place(all.get(all.size() - 1).facetOf(point).chart().step(point, dx, dy)));
    }

    @Override
    public Camera defaultCamera(Scene scene) {
        if (solid && !scene.puzzle().equals(defaultViewFor)) {
            defaultViewFor = scene.puzzle();
            defaultView = CubeCameras.defaultCamera((CubePuzzle) defaultViewFor);
        }
        return defaultView;
    }

    @Override
    public boolean canBeInverted(Frame frame) {
        return !frame.shows(Layer.HEATMAP);
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        Cube cube = cubeOf(frame);
        Box cubeRoom = solidRoom(viewport, cube);
        Box netRoom = netRoom(viewport, cube);
        double side = Math.min(cubeRoom.width(), cubeRoom.height());
        double edge = Math.min(netRoom.width() / 4, netRoom.height() / 3);
        Box ofCube = Box.around(cubeRoom.centreX(), cubeRoom.centreY(), side, side);
        Box ofNet = Box.around(netRoom.centreX(), netRoom.centreY(), 4 * edge, 3 * edge);
        return solid && net ? ofCube.union(ofNet) : solid ? ofCube : ofNet;
    }

    @Override
    public Camera following(Viewport viewport, Frame frame) {
        return KnightPiece.of(frame)
                .filter(knight -> frame.isWalking())
                .map(knight -> showing(viewport, frame, knight.face(), knight.to()))
                .orElse(viewport.camera());
    }

    @Override
    public Camera revealing(Viewport viewport, Frame frame, int place) {
        Point point = cubeOf(frame).point(place);
        return showing(
                viewport, frame, layouts(viewport, frame).get(0).facetOf(point).face(), point);
    }

    /** Turns a face into view, then pans if its point is still off screen. */
    private Camera showing(Viewport viewport, Frame frame, Face face, Point point) {
        boolean readable = layouts(viewport, frame).get(0).facet(face).facing() >= CubeCameras.READABLE;
        Camera turned = !readable ? CubeCameras.showing(viewport.camera(), face) : viewport.camera();
        Box area = viewport.area();

        Spot spot = layouts(viewport.seenBy(turned), frame).get(0).facet(face).spot(point);
        return area.contains(spot) ? turned : turned.panned(area.centreX() - spot.x(), area.centreY() - spot.y());
    }

    @Override
    public Camera dragged(Camera camera, double dx, double dy) {
        return solid ? CubeCameras.dragged(camera, dx, dy) : camera.panned(dx, dy);
    }

    private static Cube cubeOf(Frame frame) {
        return ((CubePuzzle) frame.puzzle()).cube();
    }

    /** The cube's layout, then the net's. They are kept, since an overlay may ask where every point is. */
    private List<CubeLayout> layouts(Viewport viewport, Frame frame) {
        Cube cube = cubeOf(frame);
        if (!layouts.isEmpty()
                && layouts.get(0).viewport().equals(viewport)
                && layouts.get(0).cube().equals(cube)
                && showsMovedEnds((CubePuzzle) frame.puzzle())) {
            laidOutFor = frame.puzzle();
            return layouts;
        }
        laidOutFor = frame.puzzle();
        layouts = new ArrayList<>();
        if (solid) {
            Flap flap = Flap.of((CubePuzzle) frame.puzzle()).orElse(null);
            layouts.add(SolidLayout.fitting(solidRoom(viewport, cube), viewport, cube, flap));
        }
        if (net) {
            if (hub == null) {
                hub = CubeCameras.nearestUpright(CubeCameras.defaultCamera((CubePuzzle) frame.puzzle()));
            }
            layouts.add(NetLayout.fitting(netRoom(viewport, cube), viewport, cube, hub));
        }
        return layouts;
    }

    /** Whether each end that has just moved is in view. If so the flap stays, or the cube would move under it. */
    private boolean showsMovedEnds(CubePuzzle puzzle) {
        if (puzzle.equals(laidOutFor)) {
            return true;
        }
        List<Point> before = laidOutFor instanceof CubePuzzle old ? CubeCameras.ends(old) : List.of();
        return CubeCameras.ends(puzzle).stream()
                .filter(end -> !before.contains(end))
                .noneMatch(end -> layouts.get(0).spots(end).isEmpty());
    }

    private Box solidRoom(Viewport viewport, Cube cube) {
        Box area = viewport.area();
        double rest = net ? 1 - SOLID_SHARE : 0;
        double ruler = AxisRuler.depth(viewport, cube);
        Box part = area.width() >= area.height()
                ? area.inset(0, area.width() * rest, 0, 0)
                : area.inset(0, 0, area.height() * rest, 0);
        return seen(part.inset(ruler * 0.1, ruler * 0.2, ruler * 0.45, ruler * 0.8), viewport);
    }

    private Box netRoom(Viewport viewport, Cube cube) {
        Box area = viewport.area();
        double taken = solid ? SOLID_SHARE : 0;
        double ruler = AxisRuler.depth(viewport, cube);
        Box part = area.width() >= area.height()
                ? area.inset(0, 0, 0, area.width() * taken)
                : area.inset(area.height() * taken, 0, 0, 0);
        return seen(part.inset(ruler, ruler * 0.3, ruler * 0.25, ruler), viewport);
    }

    /** Where a part of the fitted picture goes under the camera's zoom and pan. */
    private static Box seen(Box fitted, Viewport viewport) {
        Camera camera = viewport.camera();
        Spot centre =
                viewport.area().centre().towards(fitted.centre(), camera.zoom()).plus(camera.panX(), camera.panY());
        return Box.around(centre.x(), centre.y(), fitted.width() * camera.zoom(), fitted.height() * camera.zoom());
    }
}
