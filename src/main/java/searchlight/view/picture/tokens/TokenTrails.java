package searchlight.view.picture.tokens;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import searchlight.model.grid.Direction;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/**
 * The lines that lettered tokens leave. A line keeps to the middle of its corridor, and moves aside into a lane of its own
 * only where another passes too. Tokens that have met leave one bold line.
 */
final class TokenTrails {
    /** The share of a cell that the lanes span. */
    private static final double LANES = 0.86;

    private static final double WIDEST_LANE = 16;
    private static final double SMALLEST_ARROWED_CELL = 16;

    /** A straight stretch of one trail, made by the moves from {@code first} up to {@code end}. */
    private record Leg(int token, int first, int end, Direction way) {}

    private final Journey journey;
    private final List<List<Leg>> trails = new ArrayList<>();
    private final LongIntHashMap users = new LongIntHashMap(); // by the side between two cells: a bit for each trail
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
            users.put(side(token, made), users.get(side(token, made)) | 1 << trails.size());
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
            boolean joint = journey.groupSize(first.token(), first.first()) > 1;
            double width =
                    Math.max(1.5, Math.min(layout.size() * 0.26, laneWidth(layout)) * (thin ? 0.3 : joint ? 1 : 0.55));
            Style style = Style.line(pen.colour(LetteredTokens.role(journey, first.token(), first.first())), width);
            List<Spot> corners = corners(trail, until);
            pen.surface().polyline(corners, style);
            for (int index = 0; index < trail.size() && !thin && layout.size() >= SMALLEST_ARROWED_CELL; index++) {
                drawDirection(pen, trail.get(index), corners.subList(index, index + 2), until, style);
            }
        }
    }

    /** One arrowhead on each long leg that has its corridor to itself. */
    private void drawDirection(Pen pen, Leg leg, List<Spot> ends, JourneyPoint until, Style line) {
        if (leg.end() <= until.position()
                && sides(leg).count() > 1
                && sides(leg).allMatch(side -> crossings.get(side) == 1)) {
            pen.arrowHead(
                    ends.get(0).towards(ends.get(1), 0.5),
                    leg.way().columnStep(),
                    leg.way().rowStep(),
                    Math.min(until.layout().size() * 0.55, line.width() * 2 + 6),
                    Style.fill(line.stroke()));
        }
    }

    private List<Spot> corners(List<Leg> trail, JourneyPoint until) {
        GridLayout layout = until.layout();
        List<Spot> corners = new ArrayList<>();
        Spot before = new Spot(0, 0);
        for (Leg leg : trail) {
            Spot lane = lane(leg, layout);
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
    private Spot lane(Leg leg, GridLayout layout) {
        int count = journey.lettered();
        if (sides(leg).allMatch(side -> Integer.bitCount(users.get(side)) == 1)
                || journey.groupSize(leg.token(), leg.first()) == count) {
            return new Spot(0, 0);
        }
        int lane = leg.token() - count / 2;
        double offset = (lane < 0 ? lane : lane + 1) * laneWidth(layout);
        return leg.way().rowStep() == 0 ? new Spot(0, offset) : new Spot(offset, 0);
    }

    private double laneWidth(GridLayout layout) {
        int eachSide = (journey.lettered() + 1) / 2;
        return Math.max(3, Math.min(WIDEST_LANE, layout.size() * LANES / (2 * eachSide + 1)));
    }
}
