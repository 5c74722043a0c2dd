package searchlight.view.picture.cube;

import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;

/** An eye that looks at the cube's centre. {@code scale} is the length in pixels of an edge as far away as that centre. */
record Perspective(Cube cube, Spot centre, double scale, Vector right, Vector up, Vector toEye) {
    /** In edges. Near enough for depth, and beyond the end of any refused jump from the smallest cube. */
    private static final double DISTANCE = 4.5;

    /** The width, in edges, that the cube never exceeds however it is turned. */
    private static final double GIRTH = 1.77;

    static Perspective fitting(Box box, Cube cube, Camera camera) {
        double yaw = Math.toRadians(camera.yaw());
        Vector right = new Vector(Math.cos(yaw), 0, -Math.sin(yaw));
        Vector toEye = toEye(camera);
        double scale = Math.max(1, Math.min(box.width(), box.height())) / GIRTH;
        return new Perspective(cube, box.centre(), scale, right, toEye.cross(right), toEye);
    }

    /** As {@link ProjectedFace#facing}. */
    static double facing(Camera camera, Face face) {
        return facing(toEye(camera), face);
    }

    private static double facing(Vector toEye, Face face) {
        return (toEye.dot(Vector.of(face.normal())) * DISTANCE - 0.5) / (DISTANCE - 0.5);
    }

    private static Vector toEye(Camera camera) {
        double yaw = Math.toRadians(camera.yaw());
        double pitch = Math.toRadians(camera.pitch());
        return new Vector(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    }

    Spot spot(Point point) {
        return project(point).spot();
    }

    /** The light is above the eye and a little to its left. */
    ProjectedFace facet(FaceCoordinates chart) {
        Vector corner = project(chart.point(0, 0));
        Vector normal = Vector.of(chart.face().normal());
        double light = 0.9 * normal.dot(toEye) + 0.4 * normal.dot(up) - 0.1 * normal.dot(right);
        return new ProjectedFace(
                chart,
                corner,
                project(chart.point(1, 0)).plus(corner, -1),
                project(chart.point(0, 1)).plus(corner, -1),
                facing(toEye, chart.face()),
                Math.max(0, Math.min(1, 1 - light / 0.7)));
    }

    private Vector project(Point point) {
        Vector offset = new Vector(-0.5, -0.5, -0.5).plus(Vector.of(point), 1.0 / cube.side());
        double depth = 1 - offset.dot(toEye) / DISTANCE;
        return new Vector(
                centre.x() * depth + scale * offset.dot(right), centre.y() * depth - scale * offset.dot(up), depth);
    }
}
