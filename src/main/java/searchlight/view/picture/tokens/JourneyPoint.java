package searchlight.view.picture.tokens;

import searchlight.model.grid.Direction;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Spot;
import searchlight.view.picture.grid.GridLayout;

/**
 * A point along a journey, which may lie within a move, and where that puts a token on screen.
 *
 * @param position in moves
 */
record JourneyPoint(GridLayout layout, Journey journey, double position) {
    /** How far a blocked token leans into its wall, in cells. */
    private static final double BUMP = 0.24;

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
}
