package searchlight.view.picture.cube;

import java.util.List;
import java.util.function.Function;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;

/** An eye that looks at the cube's centre. {@code scale} is the length in pixels of an edge as far away as that centre. */
record Perspective(Cube cube, Spot centre, double scale, Vector right, Vector up, Vector toEye) {
    /** In edges. Near enough for depth, and beyond the end of any refused jump from the smallest cube. */
    private static final double DISTANCE = 8;

    /** The width, in edges, that the cube never exceeds however it is turned. */
    private static final double WIDEST = 1.45;

    static Perspective fitting(Box box, Cube cube, Camera camera) {
        double yaw = Math.toRadians(camera.yaw());
        Vector right = new Vector(Math.cos(yaw), 0, -Math.sin(yaw));
        Vector toEye = toEye(camera);
        double scale = Math.max(1, Math.min(box.width() / WIDEST, box.height() / tallest(camera)));
        return new Perspective(cube, box.centre(), scale, right, toEye.cross(right), toEye);
    }

    /** The height, in edges, that the cube never exceeds at this pitch, with room for perspective. It keeps one size as it spins about the upright. */
    private static double tallest(Camera camera) {
        double pitch = Math.toRadians(Math.max(CubeCameras.DEFAULT_PITCH, Math.abs(camera.pitch())));
        return 1.09 * (Math.sqrt(2) * Math.sin(pitch) + Math.cos(pitch));
    }

    /** As {@link ProjectedFace#facing}. */
    static double facing(Camera camera, Face face) {
        return (toEye(camera).dot(Vector.of(face.normal())) * DISTANCE - 0.5) / (DISTANCE - 0.5);
    }

    private static Vector toEye(Camera camera) {
        double yaw = Math.toRadians(camera.yaw());
        double pitch = Math.toRadians(camera.pitch());
        return new Vector(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    }

    /**
     * This view, zoomed out and shifted until the points fit in the box. {@code share}, from 0 to 1, is how much of
     * that change to make.
     */
    Perspective framing(List<Vector> points, Box box, double share) {
        Box used = points.stream()
                .map(point -> project(point).spot())
                .map(spot -> new Box(spot.x(), spot.y(), 0, 0))
                .reduce(Box::union)
                .orElseThrow();
        double shrink = Math.min(1, Math.min(box.width() / used.width(), box.height() / used.height()));
        Spot framed = box.centre().plus((centre.x() - used.centreX()) * shrink, (centre.y() - used.centreY()) * shrink);
        return new Perspective(
                cube, centre.towards(framed, share), Math.max(1, scale * (1 + (shrink - 1) * share)), right, up, toEye);
    }

    Spot spot(Point point) {
        return project(Vector.of(point)).spot();
    }

    ProjectedFace facet(FaceCoordinates chart) {
        return facet(chart, Vector::of, Vector.of(chart.face().normal()));
    }

    /** A face that has been moved in space. The light is above the eye and a little to its left. */
    ProjectedFace facet(FaceCoordinates chart, Function<Point, Vector> moved, Vector normal) {
        Vector origin = moved.apply(chart.point(0, 0));
        Vector corner = project(origin);
        double light = 0.9 * normal.dot(toEye) + 0.4 * normal.dot(up) - 0.1 * normal.dot(right);
        return new ProjectedFace(
                chart,
                corner,
                project(moved.apply(chart.point(1, 0))).plus(corner, -1),
                project(moved.apply(chart.point(0, 1))).plus(corner, -1),
                (toEye.dot(normal) * DISTANCE - fromCentre(origin).dot(normal)) / (DISTANCE - 0.5),
                Math.max(0, Math.min(1, 1 - light / 0.7)));
    }

    /** In edges. */
    private Vector fromCentre(Vector point) {
        return new Vector(-0.5, -0.5, -0.5).plus(point, 1.0 / cube.side());
    }

    private Vector project(Vector point) {
        Vector offset = fromCentre(point);
        double depth = 1 - offset.dot(toEye) / DISTANCE;
        return new Vector(
                centre.x() * depth + scale * offset.dot(right), centre.y() * depth - scale * offset.dot(up), depth);
    }
}
