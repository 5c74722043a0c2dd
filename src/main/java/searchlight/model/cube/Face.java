package searchlight.model.cube;

import java.util.stream.Stream;

/** A side of the cube. Seen from the front, x runs to the right, y up, and z towards the viewer. */
public enum Face {
    TOP("Top", new Point(0, 1, 0)),
    BOTTOM("Bottom", new Point(0, -1, 0)),
    LEFT("Left", new Point(-1, 0, 0)),
    RIGHT("Right", new Point(1, 0, 0)),
    FRONT("Front", new Point(0, 0, 1)),
    BACK("Back", new Point(0, 0, -1));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A point is a record of ints.
    private final Point normal;

    Face(String label, Point normal) {
        this.label = label;
        this.normal = normal;
    }

    public static Face towards(Point normal) {
        return Stream.of(values())
                .filter(face -> face.normal.equals(normal))
                .findFirst()
                .orElseThrow();
    }

    /** The one face that a legal jump lies in. */
    public static Face ofJump(Point from, Point to) {
        if (from.x() == to.x()) {
            return from.x() == 0 ? LEFT : RIGHT;
        }
        if (from.y() == to.y()) {
            return from.y() == 0 ? BOTTOM : TOP;
        }
        return from.z() == 0 ? BACK : FRONT;
    }

    public String label() {
        return label;
    }

    /** The unit step out of the cube. */
    public Point normal() {
        return normal;
    }

    public boolean isUpright() {
        return normal.y() == 0;
    }

    /** How far a point of the cube lies beneath this face. */
    public int depthOf(Point point, Cube cube) {
        return level(cube) - point.dot(normal);
    }

    public boolean holds(Point point, Cube cube) {
        return depthOf(point, cube) == 0;
    }

    /** Such as "y = 9". */
    public String equation(Cube cube) {
        return normal.axisName() + " = " + level(cube);
    }

    private int level(Cube cube) {
        return normal.sum() > 0 ? cube.side() : 0;
    }
}
