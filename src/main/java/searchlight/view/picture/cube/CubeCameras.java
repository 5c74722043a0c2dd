package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Ways to look at the cube. Yaw 0 faces the front and 90 the right; pitch 90 looks down on the top. */
public final class CubeCameras {
    private static final double DEGREES_PER_PIXEL = 0.4;
    private static final double HOME_SLANT = 40;

    /** Low, because it is the height of a wide screen that limits the cube's size. */
    static final double DEFAULT_PITCH = 25;

    private static final double PITCH_FOR_LID = 42;

    /** A face seen at least this squarely can be read. */
    static final double READABLE = 0.34;

    private CubeCameras() {}

    /** The three-quarter view that best shows the start, then the face that the way most likely crosses, then the goal. */
    static Camera defaultCamera(CubePuzzle puzzle) {
        Cube cube = puzzle.cube();
        List<Point> starts = puzzle.starts().stream().map(cube::point).toList();
        List<Point> goals = puzzle.goals().stream().map(cube::point).toList();
        List<Point> ends = ends(puzzle);
        ToDoubleFunction<Face> distance = face -> distance(face, ends, cube);
        Face crossed = Stream.of(Face.values())
                .min(Comparator.comparingDouble(distance))
                .orElseThrow();
        List<Camera> views = new ArrayList<>();
        for (double pitch : new double[] {DEFAULT_PITCH, -DEFAULT_PITCH}) {
            for (Face face : List.of(Face.FRONT, Face.LEFT, Face.RIGHT, Face.BACK)) {
                views.add(Camera.FIT.facing(yawOf(face) + HOME_SLANT, pitch));
                views.add(Camera.FIT.facing(yawOf(face) - HOME_SLANT, pitch));
            }
        }
        ToDoubleFunction<Camera> merit = view -> 4 * visibility(view, cube, starts)
                + 2 * visibility(view, cube, goals)
                + 3 * visibility(view, crossed)
                + Math.max(0, Perspective.facing(view, crossed))
                - Stream.of(Face.values())
                                .filter(face -> Perspective.facing(view, face) > 0)
                                .mapToDouble(distance)
                                .sum()
                        / (20.0 * cube.side());
        return ends.isEmpty() ? views.get(0) : Collections.max(views, Comparator.comparingDouble(merit));
    }

    static List<Point> ends(CubePuzzle puzzle) {
        return Stream.concat(puzzle.starts().stream(), puzzle.goals().stream())
                .map(puzzle.cube()::point)
                .toList();
    }

    /** How far the ends are from a face, in all. The way between them most likely crosses the nearest. */
    static int distance(Face face, List<Point> ends, Cube cube) {
        return ends.stream().mapToInt(end -> face.depthOf(end, cube)).sum();
    }

    private static double visibility(Camera view, Cube cube, List<Point> points) {
        return Stream.of(Face.values())
                .filter(face -> points.stream().anyMatch(point -> face.holds(point, cube)))
                .mapToDouble(face -> visibility(view, face))
                .max()
                .orElse(0);
    }

    /** Scores how well a camera shows a face: 0 if it is hidden, and from 1 to 1.5 as it is seen more squarely. */
    private static double visibility(Camera view, Face face) {
        double facing = Perspective.facing(view, face);
        return facing > 0 ? 1 + facing / 2 : 0;
    }

    /** The whole of one face, square on. */
    public static Camera squareOn(Face face) {
        return Camera.FIT.facing(yawOf(face), 90.0 * face.normal().y());
    }

    /** The same camera if the face can be read from it, and otherwise a near one that shows it well. */
    public static Camera showing(Camera camera, Face face) {
        if (Perspective.facing(camera, face) >= READABLE) {
            return camera;
        }
        if (!face.isUpright()) {
            return camera.facing(camera.yaw(), PITCH_FOR_LID * face.normal().y());
        }
        double slant = turn(yawOf(face), camera.yaw());
        return camera.facing(camera.yaw() - slant + clamp(slant, HOME_SLANT), clamp(camera.pitch(), DEFAULT_PITCH));
    }

    /** Turns a face into view, then pans if its point is still off screen. {@code faceIn} projects the face. */
    static Camera showing(Viewport viewport, Function<Viewport, ProjectedFace> faceIn, Point point) {
        ProjectedFace now = faceIn.apply(viewport);
        Camera turned = now.facing() >= READABLE ? viewport.camera() : showing(viewport.camera(), now.face());
        Box area = viewport.area();
        Spot spot = faceIn.apply(viewport.seenBy(turned)).spot(point);
        return area.contains(spot) ? turned : turned.panned(area.centreX() - spot.x(), area.centreY() - spot.y());
    }

    /** The camera that share of the way from one to another, turning the short way round. */
    public static Camera between(Camera from, Camera to, double share) {
        return new Camera(
                from.zoom() + (to.zoom() - from.zoom()) * share,
                from.panX() + (to.panX() - from.panX()) * share,
                from.panY() + (to.panY() - from.panY()) * share,
                from.yaw() + turn(from.yaw(), to.yaw()) * share,
                from.pitch() + (to.pitch() - from.pitch()) * share);
    }

    /** The near side follows the pointer at any zoom, and y stays up. */
    static Camera dragged(Camera camera, double dx, double dy) {
        double rate = DEGREES_PER_PIXEL / Math.max(1, camera.zoom());
        return camera.facing(turn(0, camera.yaw() - dx * rate), clamp(camera.pitch() + dy * rate, 90));
    }

    static Face nearestUpright(Camera camera) {
        return Stream.of(Face.values())
                .filter(Face::isUpright)
                .min(Comparator.comparingDouble(face -> Math.abs(turn(yawOf(face), camera.yaw()))))
                .orElseThrow();
    }

    private static double yawOf(Face face) {
        return Math.toDegrees(Math.atan2(face.normal().x(), face.normal().z()));
    }

    private static double turn(double from, double to) {
        return Math.IEEEremainder(to - from, 360);
    }

    private static double clamp(double angle, double limit) {
        return Math.max(-limit, Math.min(limit, angle));
    }
}
