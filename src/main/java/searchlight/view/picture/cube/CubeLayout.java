package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Where a cube's six faces fall in a viewport. */
abstract class CubeLayout {
    private static final double SMALLEST_MARKED_SQUARE = 7;
    private static final int MOST_MARKED_POINTS = 1700;
    private static final double REACH_PAST_EDGE = 12;
    private static final int MOST_TICKS = 11;

    /** One appearance of a point, with the room that it has there. */
    record Site(ProjectedFace facet, Point point, int place, Spot spot, double room) {}

    private final Viewport viewport;
    private final List<ProjectedFace> facets;
    private final List<ProjectedFace> shown;
    private final double unit;
    private final boolean marksPoints;
    private final List<Site> sites = new ArrayList<>();

    CubeLayout(Viewport viewport, List<ProjectedFace> facets, double unit) {
        this.viewport = viewport;
        this.facets = facets.stream()
                .sorted(Comparator.comparingDouble(facet -> -facet.facing()))
                .toList();
        this.unit = unit;
        shown = this.facets.stream().filter(ProjectedFace::isShown).toList();

        marksPoints = unit >= SMALLEST_MARKED_SQUARE
                && shown.stream()
                                .mapToInt(facet -> facet.countWithin(nearView()))
                                .sum()
                        <= MOST_MARKED_POINTS;
        if (marksPoints) {
            shown.forEach(facet -> facet.forEachWithin(nearView(), (u, v) -> addSite(facet, u, v)));
        }
    }

    /** Where any point of space would appear if the cube were glass. A net has no such place. */
    abstract Optional<Spot> seeThrough(Point point);

    /** Draws the axes and whatever else says which way round the cube is. Numbers give way to any {@code signs}. */
    abstract void drawBearings(Pen pen, List<Spot> signs);

    private void addSite(ProjectedFace facet, int u, int v) {
        Point point = facet.chart().point(u, v);
        Spot spot = facet.spot(u, v);
        boolean listed = cube().faceCount(point) > 1
                && shown.subList(0, shown.indexOf(facet)).stream()
                        .anyMatch(other -> other.chart().holds(point) && coincide(other.spot(point), spot));
        if (!listed) {
            double room = facet.room(u, v);
            for (ProjectedFace other : cube().faceCount(point) > 1 ? shown : List.<ProjectedFace>of()) {
                if (other.chart().holds(point) && coincide(other.spot(point), spot)) {
                    room = Math.min(
                            room,
                            other.room(other.chart().u(point), other.chart().v(point)));
                }
            }
            sites.add(new Site(facet, point, cube().place(point), spot, room));
        }
    }

    final Cube cube() {
        return facets.get(0).chart().cube();
    }

    final Viewport viewport() {
        return viewport;
    }

    /** The area, and as far round it as a square or a mark can reach in. */
    final Box nearView() {
        return viewport.area().inset(-2 * unit - REACH_PAST_EDGE);
    }

    /** The side of a square seen square on, in pixels. */
    final double unit() {
        return unit;
    }

    /** The faces on show, those seen best first. */
    final List<ProjectedFace> shown() {
        return shown;
    }

    final ProjectedFace facet(Face face) {
        for (ProjectedFace facet : facets) {
            if (facet.face() == face) {
                return facet;
            }
        }
        throw new IllegalStateException("A layout has all six faces");
    }

    /** The best seen of the faces that hold a point. */
    final ProjectedFace facetOf(Point point) {
        return facets.stream()
                .filter(facet -> facet.chart().holds(point))
                .findFirst()
                .orElseThrow();
    }

    /** Whether the points in view are large and few enough for a mark each. Otherwise they are pixels of a raster. */
    final boolean marksPoints() {
        return marksPoints;
    }

    /** Every point in view, if {@link #marksPoints}. */
    final List<Site> sites() {
        return sites;
    }

    /** Everywhere that a point appears: nowhere on a hidden face, and up to three times on a net. */
    final List<Spot> spots(Point point) {
        List<Spot> spots = new ArrayList<>(1);
        for (ProjectedFace facet : shown) {
            if (facet.chart().holds(point)) {
                Spot spot = facet.spot(point);
                if (spots.stream().noneMatch(other -> coincide(other, spot))) {
                    spots.add(spot);
                }
            }
        }
        return spots;
    }

    /** Where a point on a hidden face shows through. */
    final Optional<Spot> ghost(Point point) {
        return spots(point).isEmpty() ? seeThrough(point) : Optional.empty();
    }

    final boolean covers(Spot spot) {
        Box face = new Box(0, 0, cube().side(), cube().side());
        return shown.stream().anyMatch(facet -> face.contains(facet.under(spot)));
    }

    /** The point nearest to a spot that is on the cube or just off it. */
    final Optional<Point> pointAt(Spot spot) {
        Point nearest = null;
        double least = Double.POSITIVE_INFINITY;

        for (ProjectedFace facet : shown) {
            Spot under = facet.under(spot);

            for (int corner = 0; corner < 4; corner++) {
                int u = onFace(Math.floor(under.x()) + (corner & 1));
                int v = onFace(Math.floor(under.y()) + (corner >> 1));
                double distance = facet.spot(u, v).distanceTo(spot);
                if (distance < least) {
                    least = distance;
                    nearest = facet.chart().point(u, v);
                }
            }
        }
        return covers(spot) || least <= Math.max(REACH_PAST_EDGE, markerRadius())
                ? Optional.ofNullable(nearest)
                : Optional.empty();
    }

    /** Markers stay big enough to see and to grab however small the squares are. */
    final double markerRadius() {
        return Math.max(8 * viewport.textScale(), Math.min(18 * viewport.textScale(), unit * 0.48));
    }

    final double lineWidth() {
        return Math.max(3 * Math.min(1, viewport.textScale()), Math.min(8, unit * 0.17));
    }

    /** The coordinates to write along an edge of this length: round ones that have room. */
    final List<Integer> ticks(double length, double textSize) {
        int side = cube().side();
        double room = textSize * (0.55 + 0.65 * Integer.toString(side).length());
        int step = IntStream.of(1, side % 2 == 0 ? 2 : 3, 5, 10, 20, 50, 100)
                .filter(every -> length / side * every >= room
                        && side < every * MOST_TICKS * viewport.camera().zoom())
                .findFirst()
                .orElse(side);
        return IntStream.rangeClosed(0, side / step)
                .mapToObj(index -> index * step)
                .toList();
    }

    private int onFace(double coordinate) {
        return (int) Math.max(0, Math.min(cube().side(), coordinate));
    }

    static boolean coincide(Spot one, Spot other) {
        return one.distanceTo(other) < 0.01;
    }
}
