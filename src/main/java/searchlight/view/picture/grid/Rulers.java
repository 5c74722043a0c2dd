package searchlight.view.picture.grid;

import searchlight.model.grid.Grid;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;

/** The row and column numbers, thinned out to 2s, 5s, 10s and so on as cells shrink. They stay in view when the map is zoomed. */
final class Rulers {
    /** Only a thumbnail has smaller type, and it needs no numbers. */
    private static final double SMALLEST_SIZE = 8;

    private Rulers() {}

    static void draw(Pen pen, GridLayout layout) {
        Box field = layout.field();
        double size = layout.rulerSize();
        if (size < SMALLEST_SIZE) {
            return;
        }
        int ink = pen.colour(Role.QUIET_INK);
        double digits = Integer.toString(layout.grid().columns() - 1).length();
        int everyColumn = spacing(size * (0.65 * digits + 0.45) / layout.size());
        double y = Math.max(field.y(), layout.y(0)) - size * 0.75;
        for (int column = roundedUp(layout.firstColumn(), everyColumn);
                column < layout.endColumn();
                column += everyColumn) {
            Spot spot = new Spot(layout.x(column + 0.5), y);
            if (spot.x() >= field.x()
                    && spot.x() + size * 0.33 * digits
                            <= layout.viewport().area().right()) {
                pen.surface().text(Integer.toString(column), spot, Lettering.centred(size, ink));
            }
        }
        int everyRow = spacing(size * (layout.size() < size ? 2 : 1.15) / layout.size());
        double x = Math.max(field.x(), layout.x(0)) - size * 0.45;
        for (int row = roundedUp(layout.firstRow(), everyRow); row < layout.endRow(); row += everyRow) {
            Spot spot = new Spot(x, layout.y(row + 0.5));
            if (spot.y() >= field.y() && spot.y() <= field.bottom()) {
                pen.surface().text(Integer.toString(row), spot, Lettering.right(size, ink));
            }
        }
    }

    private static int spacing(double atLeast) {
        int spacing = 1;
        for (int index = 0; spacing < Math.min(atLeast, Grid.LONGEST_SIDE); index++) {
            spacing = index % 3 == 1 ? spacing / 2 * 5 : spacing * 2;
        }
        return spacing;
    }

    private static int roundedUp(int value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
