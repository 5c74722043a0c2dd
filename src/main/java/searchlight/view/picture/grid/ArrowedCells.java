package searchlight.view.picture.grid;

import searchlight.model.grid.Direction;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** How a cell is shared when its arrow is the subject: the arrow has the middle, and a number the top left corner. */
public record ArrowedCells(GridLayout layout) {
    // These are shares of a cell's side.
    static final double HEAD = 0.27;
    static final double NUMBER_WIDTH = 0.44;
    static final double SHIFT_FROM_NUMBER = 0.06;
    private static final double HALF_LENGTH = 0.33;

    /** {@code ground} is the cell's colour. */
    public void drawArrow(Pen pen, int cell, Direction move, int ground, boolean numbered) {
        double shift = numbered ? layout.size() * SHIFT_FROM_NUMBER : 0;
        drawArrow(pen, layout.centre(cell).plus(shift, shift), move, ground, -HALF_LENGTH, HALF_LENGTH, HEAD);
    }

    /** {@code tail}, {@code tip} and {@code head} are shares of a cell's side, along the move from {@code origin}. */
    void drawArrow(Pen pen, Spot origin, Direction move, int ground, double tail, double tip, double head) {
        double side = layout.size();
        double step = move.isDiagonal() ? side * Math.sqrt(0.5) : side;
        Spot ahead = origin.plus(move.columnStep() * step, move.rowStep() * step);
        Style line = Style.line(Colours.mix(ground, Colours.inkOn(ground), 0.8), Math.max(1.2, side * 0.07));
        pen.arrow(origin.towards(ahead, tail), origin.towards(ahead, tip), Math.max(4.5, side * head), line);
    }

    public Spot numberSpot(int cell) {
        return layout.centre(cell).plus(-layout.size() * 0.23, -layout.size() * 0.275);
    }

    /** The size of a number that is this many ems wide, as a share of a cell's side. */
    public double numberShare(double ems) {
        return Math.min(layout.size() > 40 ? 0.27 : 0.34, NUMBER_WIDTH / ems);
    }
}
