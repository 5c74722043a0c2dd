package searchlight.view.picture.cube;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Memo;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.ShownRoute;

/** The knight's cube: in perspective, unfolded, or both side by side. */
public final class CubePicture implements Picture {

    private final CubeArrangement arrangement;
    private final Heatmaps heatmaps = new Heatmaps();
    private final PointRaster raster = new PointRaster();
    private final Memo<Camera> defaultView = new Memo<>();

    private CubePicture(boolean solid, boolean net) {
        arrangement = new CubeArrangement(solid, net);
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
        return arrangement.hasSolid();
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        PointStates states = new PointStates(frame, heatmaps.of(frame));
        List<ShownRoute> routes = ShownRoute.of(frame);
        for (CubeLayout layout : layouts(viewport, frame)) {
            new CubeDrawing(pen, layout, states, routes).draw(raster);
        }
        for (int place : frame.places(frame.hovered())) {
            locate(viewport, frame, place)
                    .ifPresent(
                            spot -> new EndMarks(pen, layouts(viewport, frame).get(0), frame).drawTag(place, spot));
        }
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        return new CubeLegend(new PointStates(frame, heatmaps.of(frame)), viewport -> layouts(viewport, frame)).keys();
    }

    @Override
    public double aspect(Frame frame) {
        return arrangement.aspect();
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
        CubePuzzle puzzle = (CubePuzzle) scene.puzzle();
        return turns() ? defaultView.get(List.of(puzzle), () -> CubeCameras.defaultCamera(puzzle)) : Camera.FIT;
    }

    @Override
    public boolean canBeInverted(Frame frame) {
        return !frame.shows(Layer.HEATMAP);
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        return arrangement.extent(viewport, cubeOf(frame));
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

    private Camera showing(Viewport viewport, Frame frame, Face face, Point point) {
        return CubeCameras.showing(viewport, seen -> layouts(seen, frame).get(0).facet(face), point);
    }

    @Override
    public Camera dragged(Camera camera, double dx, double dy) {
        return turns() ? CubeCameras.dragged(camera, dx, dy) : camera.panned(dx, dy);
    }

    private static Cube cubeOf(Frame frame) {
        return ((CubePuzzle) frame.puzzle()).cube();
    }

    private List<CubeLayout> layouts(Viewport viewport, Frame frame) {
        return arrangement.layouts(viewport, (CubePuzzle) frame.puzzle());
    }
}
