package searchlight.view.picture.tokens;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import searchlight.model.grid.Direction;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/**
 * The lines that lettered tokens leave. A line keeps to the middle of its corridor, and moves aside into a lane of its own
 * only where another passes too. Once all have met they leave one bold line. A single earlier line runs beside it, but it
 * covers several, so a corridor does not fill up with lines.
 */
final class TokenTrails {
    /** The share of a cell that the lanes span. */
    private static final double LANES = 0.33;

    private static final double WIDEST_LANE = 7;

    /** The share of its lane that a line fills. */
    private static final double LINE = 0.75;

    private static final double THIN = 0.55;
    private static final double SMALLEST_ARROWED_CELL = 16;

    /** A straight stretch of one trail, made by the moves from {@code first} up to {@code end}. */
    private record Leg(int token, int first, int end, Direction way) {}

    private final Journey journey;
    private final List<List<Leg>> trails = new ArrayList<>();
    private final LongIntHashMap users = new LongIntHashMap(); // by the side between two cells: a bit for each trail
    private final LongHashSet jointSides = new LongHashSet(); // those crossed once all have met
    private final LongIntHashMap crossings = new LongIntHashMap(); // by side: how often it is crossed

    TokenTrails(Journey journey) {
        this.journey = journey;
        for (int token = 0; token < journey.lettered(); token++) {
            follow(token);
        }
        trails.sort(Comparator.comparingInt(
                trail -> journey.groupSize(trail.get(0).token(), trail.get(0).first())));
    }

    Journey journey() {
        return journey;
    }

    /** A new trail begins at each meeting, and only the first token of a group leaves one. */
    private void follow(int token) {
        List<Leg> trail = new ArrayList<>();
        int group = 0;
        for (int made = 0; made < journey.moves().size() && journey.companions(token, made)[0] == token; made++) {
            if (journey.isBlocked(token, made)) {
                continue;
            }
            if (journey.groupSize(token, made) != group) {
                group = journey.groupSize(token, made);
                trail = new ArrayList<>();
                trails.add(trail);
            }
            if (group == 1 || group < journey.lettered()) {
                users.put(side(token, made), users.get(side(token, made)) | 1 << trails.size());
            } else {
                jointSides.add(side(token, made));
            }
            crossings.addTo(side(token, made), 1);
            Direction way = journey.move(made);
            boolean straightOn = !trail.isEmpty() && trail.get(trail.size() - 1).way() == way;
            trail.add(new Leg(token, straightOn ? trail.remove(trail.size() - 1).first() : made, made + 1, way));
        }
    }

    private long side(int token, int made) {
        int from = journey.cell(token, made);
        int to = journey.cell(token, made + 1);
        return (long) Math.min(from, to) << Integer.SIZE | Math.max(from, to);
    }

    private LongStream sides(Leg leg) {
        return IntStream.range(leg.first(), leg.end())
                .filter(made -> !journey.isBlocked(leg.token(), made))
                .mapToLong(made -> side(leg.token(), made));
    }

    /** Draws the trails as far as a point of the journey. {@code thin} ones leave the eye on the search's choices. */
    void draw(Pen pen, JourneyPoint until, boolean thin) {
        GridLayout layout = until.layout();
        for (List<Leg> whole : trails) {
            List<Leg> trail =
                    whole.stream().filter(leg -> leg.first() < until.position()).toList();
            if (trail.isEmpty()) {
                continue;
            }
            Leg first = trail.get(0);
            int group = journey.groupSize(first.token(), first.first());
            double lane = laneWidth(layout) * (thin ? THIN : 1);
            double width = group == 1 ? lane * LINE : group < journey.lettered() ? lane : jointWidth(lane);
            Style style = Style.line(pen.colour(LetteredTokens.role(journey, first.token(), first.first())), width);
            List<Spot> corners = corners(trail, until, lane);
            if (thin && pen.palette().isDark()) {
                // A thin line would be lost on the blue of explored corridors.
                pen.surface().polyline(corners, Style.line(pen.colour(Role.BACKGROUND), width + 2));
            }
            pen.surface().polyline(corners, style);
            for (int index = 0; index < trail.size() && !thin && layout.size() >= SMALLEST_ARROWED_CELL; index++) {
                drawDirection(
                        pen,
                        trail.get(index),
                        corners.subList(index, index + 2),
                        until,
                        style,
                        group == journey.lettered() && group > 1);
            }
        }
    }

    /** One arrowhead on each long leg that has its corridor to itself. The {@code joint} line is wide enough to hold its own. */
    private void drawDirection(Pen pen, Leg leg, List<Spot> ends, JourneyPoint until, Style line, boolean joint) {
        if (leg.end() <= until.position()
                && sides(leg).count() > 1
                && (joint || sides(leg).allMatch(side -> crossings.get(side) == 1))) {
            pen.arrowHead(
                    ends.get(0).towards(ends.get(1), 0.5),
                    leg.way().columnStep(),
                    leg.way().rowStep(),
                    joint ? line.width() * 0.68 : Math.min(until.layout().size() * 0.55, line.width() * 2 + 6),
                    Style.fill(joint ? pen.colour(Role.BACKGROUND) : line.stroke()));
        }
    }

    private List<Spot> corners(List<Leg> trail, JourneyPoint until, double laneWidth) {
        GridLayout layout = until.layout();
        List<Spot> corners = new ArrayList<>();
        Spot before = new Spot(0, 0);
        for (Leg leg : trail) {
            Spot lane = lane(leg, laneWidth);
            corners.add(layout.centre(journey.cell(leg.token(), leg.first()))
                    .plus(lane.x() == 0 ? before.x() : lane.x(), lane.y() == 0 ? before.y() : lane.y()));
            before = lane;
        }
        Leg last = trail.get(trail.size() - 1);
        Spot end = last.end() <= until.position()
                ? layout.centre(journey.cell(last.token(), last.end()))
                : until.spot(journey.cell(last.token(), until.made()));
        corners.add(end.plus(before.x(), before.y()));
        return corners;
    }

    /** How far a leg lies from the middle of its cells. Once all the tokens have met, their line keeps the middle. */
    private Spot lane(Leg leg, double laneWidth) {
        int count = journey.lettered();
        if (journey.groupSize(leg.token(), leg.first()) == count) {
            return new Spot(0, 0);
        }
        long withJoint = sides(leg).filter(jointSides::contains).count();
        long aloneWithJoint =
                sides(leg).filter(jointSides::contains).filter(this::hasOneUser).count();
        double offset;
        if (aloneWithJoint > 0 && 2 * aloneWithJoint >= withJoint) {
            offset = (leg.token() % 2 == 0 ? -1 : 1) * (jointWidth(laneWidth) + laneWidth * (2 - LINE)) / 2;
        } else {
            offset = sides(leg).allMatch(this::hasOneUser) ? 0 : (leg.token() - (count - 1) / 2.0) * laneWidth;
        }
        return leg.way().rowStep() == 0 ? new Spot(0, offset) : new Spot(offset, 0);
    }

    private boolean hasOneUser(long side) {
        return Integer.bitCount(users.get(side)) == 1;
    }

    /** Just wider than all the lanes together. */
    private double jointWidth(double laneWidth) {
        return laneWidth * (journey.lettered() - 1 + LINE) + 0.5;
    }

    private double laneWidth(GridLayout layout) {
        return Math.max(
                2.8, Math.min(WIDEST_LANE, layout.size() * LANES / (Math.max(2, journey.lettered()) - 1 + LINE)));
    }
}
