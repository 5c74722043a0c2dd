package searchlight.view.picture.tokens;

import java.util.List;
import searchlight.model.grid.Direction;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/**
 * A point along a journey, which may lie within a move, and where that puts a token on screen.
 *
 * @param position in moves
 */
record JourneyPoint(GridLayout layout, Journey journey, double position) {
    /** How far a blocked token leans into its wall, in cells. */
    private static final double BUMP = 0.24;

    private static final double BAR = 0.9;

    /** The moves that are complete. */
    int made() {
        return (int) position;
    }

    boolean isBetweenMoves() {
        return position > made();
    }

    /** Where the token that stands on this cell after {@link #made} moves is drawn. */
    Spot spot(int cell) {
        Spot centre = layout.centre(cell);
        if (!isBetweenMoves()) {
            return centre;
        }
        double time = position - made();
        Direction move = journey.move(made());
        boolean blocked = journey.slide(cell, move) == cell;
        return towards(centre, move, blocked ? BUMP * Math.sin(Math.PI * time) : time * time * (3 - 2 * time));
    }

    Spot towards(Spot from, Direction move, double cells) {
        return from.plus(move.columnStep() * layout.size() * cells, move.rowStep() * layout.size() * cells);
    }

    /** A bar on the wall that stops a move from this cell. */
    void drawBump(Pen pen, int cell, Direction move, int colour) {
        Spot wall = towards(layout.centre(cell), move, 0.5 + Math.min(0.08, 2 / layout.size()));
        double dx = move.rowStep() * layout.size() * BAR / 2;
        double dy = move.columnStep() * layout.size() * BAR / 2;
        pen.casedLine(
                List.of(wall.plus(-dx, -dy), wall.plus(dx, dy)),
                Style.line(colour, Math.max(2, Math.min(7, layout.size() * 0.14))));
    }
}
