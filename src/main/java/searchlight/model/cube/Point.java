package searchlight.model.cube;

/** A lattice point in or around the cube, or the step between two. y is up. */
public record Point(int x, int y, int z) {
    public Point plus(Point step) {
        return new Point(x + step.x, y + step.y, z + step.z);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y, z - other.z);
    }

    public Point times(int factor) {
        return new Point(x * factor, y * factor, z * factor);
    }

    public int dot(Point other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** The absolute differences along each axis. */
    public Point gapTo(Point other) {
        return new Point(Math.abs(x - other.x), Math.abs(y - other.y), Math.abs(z - other.z));
    }

    /** The name of the axis that this step runs along. */
    public String axisName() {
        return x != 0 ? "x" : y != 0 ? "y" : "z";
    }

    public int sum() {
        return x + y + z;
    }

    public int largest() {
        return Math.max(x, Math.max(y, z));
    }

    @Override
    public String toString() {
        return "(" + x + "," + y + "," + z + ")";
    }
}
