package searchlight.view.picture.cube;

import searchlight.model.cube.Point;
import searchlight.view.draw.Spot;

/** A direction in space, or a spot in homogeneous coordinates. */
record Vector(double x, double y, double z) {
    static Vector of(Point point) {
        return new Vector(point.x(), point.y(), point.z());
    }

    Vector plus(Vector other, double times) {
        return new Vector(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    Spot spot() {
        return new Spot(x / z, y / z);
    }
}
