package searchlight.model.cube;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;

/** The grid intersections on the surface of a cube, numbered in x, y, z order, and the knight's jumps between them. */
public record Cube(int side) {
    public static final int LONGEST_SIDE = 200;

    /** The 24 steps of two along one axis and one along another, in x, y, z order. An index is an action number. */
    public static final List<Point> JUMPS = IntStream.range(0, 125)
            .mapToObj(code -> new Point(code / 25 - 2, code / 5 % 5 - 2, code % 5 - 2))
            .filter(step -> step.x() * step.x() + step.y() * step.y() + step.z() * step.z() == 5)
            .toList();

    public enum Verdict {
        LEGAL("is legal"),
        OUTSIDE("would end outside the cube"),
        BENEATH("would end beneath the surface"),
        CHANGES_FACE("would change face without standing on the edge");

        private final String reason;

        Verdict(String reason) {
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }
    }

    public Cube {
        if (side < 1 || side > LONGEST_SIDE) {
            throw new InputException("A cube's side is from 1 to " + LONGEST_SIDE + ", not " + side + ".");
        }
    }

    public int pointCount() {
        return 6 * side * side + 2;
    }

    public boolean contains(Point point) {
        return Math.min(point.x(), Math.min(point.y(), point.z())) >= 0 && point.largest() <= side;
    }

    public boolean isOnSurface(Point point) {
        return contains(point) && faceCount(point) > 0;
    }

    /** 1 within a face, 2 on an edge, 3 at a corner. */
    public int faceCount(Point point) {
        return (isOuter(point.x()) ? 1 : 0) + (isOuter(point.y()) ? 1 : 0) + (isOuter(point.z()) ? 1 : 0);
    }

    /**
     * Whether a jump is legal, or why not. A jump changes two coordinates, and it stays within one face if the third is
     * 0 or the side's length.
     */
    public Verdict judge(Point from, Point jump) {
        Point to = from.plus(jump);
        if (!contains(to)) {
            return Verdict.OUTSIDE;
        }
        if (isOuter(jump.x() == 0 ? from.x() : jump.y() == 0 ? from.y() : from.z())) {
            return Verdict.LEGAL;
        }
        return isOnSurface(to) ? Verdict.CHANGES_FACE : Verdict.BENEATH;
    }

    /** The slices at x = 0 and x = side are whole faces, and those between are rings of 4 × side points. */
    public int place(Point point) {
        int line = side + 1;
        int slice = point.x() == 0 ? 0 : line * line + (point.x() - 1) * 4 * side;
        if (isOuter(point.x())) {
            return slice + point.y() * line + point.z();
        }
        int row = point.y() == 0 ? 0 : line + (point.y() - 1) * 2;
        return slice + row + (isOuter(point.y()) ? point.z() : point.z() / side);
    }

    public Point point(int place) {
        int line = side + 1;
        int lastFace = pointCount() - line * line;
        if (place < line * line) {
            return new Point(0, place / line, place % line);
        }
        if (place >= lastFace) {
            return new Point(side, (place - lastFace) / line, (place - lastFace) % line);
        }
        int x = 1 + (place - line * line) / (4 * side);
        int inRing = (place - line * line) % (4 * side);
        int topRow = 4 * side - line;
        if (inRing < line) {
            return new Point(x, 0, inRing);
        }
        return inRing >= topRow
                ? new Point(x, side, inRing - topRow)
                : new Point(x, 1 + (inRing - line) / 2, (inRing - line) % 2 * side);
    }

    public int parsePlace(String text) {
        int[] position = Numbers.tuple(text, 3, "X,Y,Z, such as 4,9,3");
        Point point = new Point(position[0], position[1], position[2]);
        if (!contains(point)) {
            throw new InputException(point + " is outside the cube. Each coordinate goes from 0 to " + side + ".");
        }
        if (!isOnSurface(point)) {
            throw new InputException(
                    point + " is beneath the surface of the cube. At least one coordinate must be 0 or " + side + ".");
        }
        return place(point);
    }

    private boolean isOuter(int coordinate) {
        return coordinate == 0 || coordinate == side;
    }
}
