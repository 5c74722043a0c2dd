package searchlight.view.picture.cube;

import java.util.List;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;

/**
 * A face as it lies on the screen, in perspective or flat. Its point (u, v) is at {@code corner + u × across + v × down} in
 * homogeneous coordinates, so the cube and the net share all their drawing and picking.
 *
 * @param facing 1 when seen square on, 0 when seen edge on, and less when hidden
 * @param shade how far it is turned from the light, from 0 to 1
 */
record ProjectedFace(FaceCoordinates chart, Vector corner, Vector across, Vector down, double facing, double shade) {
    /** A face seen more nearly edge on than this is a sliver, with no room for anything. */
    private static final double LEAST_FACING = 0.004;

    interface PointAction {
        void at(int u, int v);
    }

    Face face() {
        return chart.face();
    }

    boolean isShown() {
        return facing > LEAST_FACING;
    }

    Spot spot(double u, double v) {
        return corner.plus(across, u).plus(down, v).spot();
    }

    Spot spot(Point point) {
        return spot(chart.u(point), chart.v(point));
    }

    List<Spot> outline() {
        return chart.corners().stream().map(this::spot).toList();
    }

    /** The room that a point has, in pixels: the side of a square, less where the face is seen at a slant. */
    double room(int u, int v) {
        Spot at = spot(u, v);
        double depth = corner.plus(across, u).plus(down, v).z();
        double area = Math.abs(corner.dot(across.cross(down))) / (depth * depth * depth);
        double longest = Math.max(at.distanceTo(spot(u + 0.01, v)), at.distanceTo(spot(u, v + 0.01))) * 100;
        return Math.min(Math.sqrt(area), 1.35 * area / longest);
    }

    /** The way back from the screen: the products of these with (x, y, 1) are u and v in homogeneous coordinates. */
    List<Vector> inverse() {
        return List.of(down.cross(corner), corner.cross(across), across.cross(down));
    }

    /** The (u, v) under a spot, which may be off the face. */
    Spot under(Spot spot) {
        List<Vector> rows = inverse();
        Vector screen = new Vector(spot.x(), spot.y(), 1);
        return new Vector(
                        rows.get(0).dot(screen),
                        rows.get(1).dot(screen),
                        rows.get(2).dot(screen))
                .spot();
    }

    int countWithin(Box box) {
        int[] count = {0};
        forEachWithin(box, (u, v) -> count[0]++);
        return count[0];
    }

    /** Visits the points that fall in a box, in time that follows their number and not the face's. */
    void forEachWithin(Box box, PointAction action) {
        List<Vector> borders = List.of(
                new Vector(1, 0, -box.x()),
                new Vector(-1, 0, box.right()),
                new Vector(0, 1, -box.y()),
                new Vector(0, -1, box.bottom()));
        for (int v = 0; v <= chart.side(); v++) {
            double first = 0;
            double last = chart.side();
            for (Vector border : borders) {
                double inside = border.dot(corner.plus(down, v));
                double gain = border.dot(across);
                if (gain > 0) {
                    first = Math.max(first, -inside / gain);
                } else if (gain < 0) {
                    last = Math.min(last, -inside / gain);
                } else if (inside < 0) {
                    last = -1;
                }
            }
            for (int u = (int) Math.ceil(first); u <= last; u++) {
                action.at(u, v);
            }
        }
    }
}
