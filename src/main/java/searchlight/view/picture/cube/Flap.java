package searchlight.view.picture.cube;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Camera;

/**
 * A face that swings open like the lid of a box, so that ends on opposite faces, and the way between them, are seen at once.
 * It is hinged on the outline of the cube, so it never hides any of it. It closes as the cube turns.
 *
 * @param hinge the face that it stays joined to
 */
record Flap(Face face, Face hinge) {
    /** From closed. Lying almost flat, it takes little height and is plainly a face of its own. */
    private static final double WIDEST_ANGLE = Math.toRadians(177);

    /** The {@link ProjectedFace#facing} at which a flap begins to open, as its face turns away from the eye. */
    private static final double FACING_WHEN_OPENING = -0.28;

    private static final double OPEN = -0.5;

    /** It also closes as its hinge's face turns from this to edge on. */
    private static final double HINGE_IN_VIEW = 0.38;

    /** The flap that shows an end which the default view would hide, if there is such an end. */
    static Optional<Flap> of(CubePuzzle puzzle) {
        Cube cube = puzzle.cube();
        Camera defaultView = CubeCameras.defaultCamera(puzzle);
        List<Point> ends = CubeCameras.ends(puzzle);
        List<Face> shown = Stream.of(Face.values())
                .filter(face -> Perspective.facing(defaultView, face) > 0)
                .toList();
        return ends.stream()
                .filter(end -> shown.stream().noneMatch(face -> face.holds(end, cube)))
                .flatMap(end -> Stream.of(Face.values()).filter(face -> face.holds(end, cube)))
                .flatMap(face -> shown.stream()
                        .filter(hinge -> hinge.normal().dot(face.normal()) == 0)
                        .map(hinge -> new Flap(face, hinge)))
                .min(Comparator.comparingInt(flap -> CubeCameras.distance(flap.hinge(), ends, cube)));
    }

    /** From 0 for closed to 1. */
    double opening(Camera camera) {
        double turnedAway = (Perspective.facing(camera, face) - FACING_WHEN_OPENING) / (OPEN - FACING_WHEN_OPENING);
        return Math.max(0, Math.min(1, Math.min(turnedAway, Perspective.facing(camera, hinge) / HINGE_IN_VIEW)));
    }

    /** Where a point of its face swings to. */
    Vector swung(Point point, Cube cube, double opening) {
        double angle = opening * WIDEST_ANGLE;
        int depth = hinge.depthOf(point, cube);
        return Vector.of(point)
                .plus(Vector.of(hinge.normal()), depth * (1 - Math.cos(angle)))
                .plus(Vector.of(face.normal()), depth * Math.sin(angle));
    }

    Vector normal(double opening) {
        double angle = opening * WIDEST_ANGLE;
        return new Vector(0, 0, 0)
                .plus(Vector.of(face.normal()), Math.cos(angle))
                .plus(Vector.of(hinge.normal()), Math.sin(angle));
    }
}
