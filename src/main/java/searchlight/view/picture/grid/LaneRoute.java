package searchlight.view.picture.grid;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/**
 * A route that may use a cell more than once. It keeps to the right where it meets itself, so that a corridor walked twice
 * shows two lines, and it passes over itself where it crosses.
 */
final class LaneRoute {
    private static final double LANE = 0.2;
    private static final double WIDEST_OFFSET = 0.42;
    private static final double SMALLEST_ARROWED_CELL = 16;

    private final GridLayout layout;
    private final int[] cells;
    private final double[] offsets; // by move: how far right of the middle it runs, as a share of a cell

    LaneRoute(GridLayout layout, int[] cells) {
        this.layout = layout;
        this.cells = cells.clone();
        offsets = new double[cells.length - 1];
        LongIntHashMap uses = new LongIntHashMap();
        IntStream.range(0, offsets.length).forEach(move -> uses.addTo(key(cells[move], cells[move + 1]), 1));
        boolean anyShared = IntStream.range(0, offsets.length)
                .anyMatch(move ->
                        uses.get(key(cells[move], cells[move + 1])) + uses.get(key(cells[move + 1], cells[move])) > 1);
        uses.clear();
        for (int move = 0; anyShared && move < offsets.length; move++) {
            offsets[move] = Math.min(WIDEST_OFFSET, LANE * (uses.addTo(key(cells[move], cells[move + 1]), 1) - 0.2));
        }
    }

    private static long key(int from, int to) {
        return (long) from << Integer.SIZE | to;
    }

    /** Where the route is after so many moves, which may be between two. */
    Spot at(double moves) {
        int move = Math.min((int) moves, offsets.length - 1);
        return move < 0 ? layout.centre(cells[0]) : beside(move, move).towards(beside(move, move + 1), moves - move);
    }

    void draw(Pen pen, Style style) {
        if (offsets.length == 0) {
            return;
        }
        List<Spot> points = new ArrayList<>(List.of(beside(0, 0)));
        IntStream.range(0, offsets.length).forEach(move -> points.addAll(corner(move)));
        pen.casedLine(points, style);
        IntHashSet passed = IntHashSet.from(cells[0]);
        for (int move = 1; move < offsets.length; move++) {
            boolean straight = cells[move] - cells[move - 1] == cells[move + 1] - cells[move];
            if (!passed.add(cells[move]) && straight && offsets[move] == 0) {
                drawBridge(pen, move, style);
            }
        }
        for (int move = 1;
                layout.size() >= SMALLEST_ARROWED_CELL && !style.dashed() && move < offsets.length;
                move += 2) {
            Spot from = beside(move, move);
            Spot to = beside(move, move + 1);
            pen.arrowHead(
                    from.towards(to, 0.5),
                    to.x() - from.x(),
                    to.y() - from.y(),
                    style.width() * 2.4,
                    Style.fill(style.stroke()));
        }
    }

    /** A gap in the earlier line, with the later one drawn across it. */
    private void drawBridge(Pen pen, int moves, Style style) {
        pen.surface()
                .line(at(moves - 0.05), at(moves + 0.05), Style.line(pen.colour(Role.EXPLORED), style.width() * 3.5));
        pen.surface().line(at(moves - 0.45), at(moves + 0.45), style);
    }

    /** The points that join a move to the next: one where they are at right angles, and otherwise the two lanes' ends. */
    private List<Spot> corner(int move) {
        Spot arrival = beside(move, move + 1);
        if (move + 1 == offsets.length) {
            return List.of(arrival);
        }
        Spot departure = beside(move + 1, move + 1);
        Spot centre = layout.centre(cells[move + 1]);
        Spot before = layout.centre(cells[move]);
        Spot after = layout.centre(cells[move + 2]);
        double alike = (centre.x() - before.x()) * (after.x() - centre.x())
                + (centre.y() - before.y()) * (after.y() - centre.y());
        return Math.abs(alike) < 1e-6
                ? List.of(arrival.plus(departure.x() - centre.x(), departure.y() - centre.y()))
                : List.of(arrival, departure);
    }

    /** The centre of the route's cell at this index, moved into a move's lane. */
    private Spot beside(int move, int index) {
        Spot from = layout.centre(cells[move]);
        Spot to = layout.centre(cells[move + 1]);
        double scale = offsets[move] * layout.size() / from.distanceTo(to);
        return layout.centre(cells[index]).plus((from.y() - to.y()) * scale, (to.x() - from.x()) * scale);
    }
}
