package searchlight.view.picture.cube;

import java.util.List;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;

/** Coordinates on one face, seen from outside: u runs to the right and v down, each from 0 to the cube's side. */
record FaceCoordinates(Cube cube, Face face, Point right, Point down, Point origin) {
    /** The faces as they lie when the cube is unfolded about an upright one: it, its right, the far one, its left, top, bottom. */
    static List<FaceCoordinates> about(Face hub, Cube cube) {
        Point out = hub.normal();
        Point right = new Point(out.z(), 0, -out.x());
        Point down = Face.BOTTOM.normal();
        return List.of(
                of(cube, out, right, down),
                of(cube, right, out.times(-1), down),
                of(cube, out.times(-1), right.times(-1), down),
                of(cube, right.times(-1), out, down),
                of(cube, Face.TOP.normal(), right, out),
                of(cube, down, right, out.times(-1)));
    }

    private static FaceCoordinates of(Cube cube, Point normal, Point right, Point down) {
        Point corner = normal.minus(right).minus(down);
        Point origin = new Point(Math.max(0, corner.x()), Math.max(0, corner.y()), Math.max(0, corner.z()));
        return new FaceCoordinates(cube, Face.towards(normal), right, down, origin.times(cube.side()));
    }

    int side() {
        return cube.side();
    }

    boolean holds(Point point) {
        return face.holds(point, cube);
    }

    Point point(int u, int v) {
        return origin.plus(right.times(u)).plus(down.times(v));
    }

    List<Point> corners() {
        return List.of(point(0, 0), point(side(), 0), point(side(), side()), point(0, side()));
    }

    int u(Point point) {
        return point.minus(origin).dot(right);
    }

    int v(Point point) {
        return point.minus(origin).dot(down);
    }

    /** The next point in a direction. A step off the face folds over its edge. */
    Point step(Point from, int du, int dv) {
        Point next = from.plus(right.times(du)).plus(down.times(dv));
        return cube.contains(next) ? next : from.minus(face.normal());
    }
}
