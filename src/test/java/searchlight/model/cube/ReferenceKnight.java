package searchlight.model.cube;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The knight's rules and breadth-first search, written straight from their wording and sharing nothing with the engine. */
final class ReferenceKnight {
    private final int side;
    private final Map<Point, List<Point>> jumps = new LinkedHashMap<>();

    ReferenceKnight(int side) {
        this.side = side;
        List<Point> points = new ArrayList<>();
        for (int x = 0; x <= side; x++) {
            for (int y = 0; y <= side; y++) {
                for (int z = 0; z <= side; z++) {
                    if (x % side == 0 || y % side == 0 || z % side == 0) {
                        points.add(new Point(x, y, z));
                    }
                }
            }
        }
        points.forEach(from ->
                jumps.put(from, points.stream().filter(to -> isJump(from, to)).toList()));
    }

    private boolean isJump(Point from, Point to) {
        int[] gaps = {Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y()), Math.abs(from.z() - to.z())};
        Arrays.sort(gaps);
        return Arrays.equals(gaps, new int[] {0, 1, 2})
                && (shareFace(from.x(), to.x()) || shareFace(from.y(), to.y()) || shareFace(from.z(), to.z()));
    }

    private boolean shareFace(int one, int other) {
        return one == other && (one == 0 || one == side);
    }

    /** In x, y, z order. */
    List<Point> points() {
        return List.copyOf(jumps.keySet());
    }

    /** In x, y, z order. */
    List<Point> jumpsFrom(Point point) {
        return requireNonNull(jumps.get(point));
    }

    /** Only for the points that can be reached. */
    Map<Point, Integer> distancesFrom(Point start) {
        Map<Point, Integer> distances = new HashMap<>(Map.of(start, 0));
        Queue<Point> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Point from = queue.remove();
            for (Point to : jumpsFrom(from)) {
                if (distances.putIfAbsent(to, requireNonNull(distances.get(from)) + 1) == null) {
                    queue.add(to);
                }
            }
        }
        return distances;
    }
}
