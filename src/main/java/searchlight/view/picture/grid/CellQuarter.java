package searchlight.view.picture.grid;

import java.util.List;
import searchlight.model.grid.Direction;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** One of the four triangles into which its diagonals cut a cell, for a number that belongs to a direction. */
public record CellQuarter(GridLayout layout, int cell, Direction side) {
    /** In smaller cells four numbers cannot be read. */
    public static final double SMALLEST_NUMBERED_CELL = 62;

    private List<Spot> corners() {
        Spot edge = out(0.5);
        double across = side.rowStep() * layout.size() / 2;
        double down = side.columnStep() * layout.size() / 2;
        return List.of(layout.centre(cell), edge.plus(across, down), edge.plus(-across, -down));
    }

    public void fill(Pen pen, int colour) {
        pen.surface()
                .polygon(corners(), Style.fill(colour).outlined(Colours.mix(colour, Colours.inkOn(colour), 0.18), 1));
    }

    /** {@code share} is the size of the type, as a share of the cell's. */
    public void write(Pen pen, String number, int ink, double share, boolean bold) {
        boolean upright = side.columnStep() == 0;
        Lettering lettering = Lettering.centred(Math.max(10, layout.size() * share), ink);
        pen.textWithin(
                number,
                out(upright ? 0.37 : 0.285),
                bold ? lettering.inBold() : lettering,
                layout.size() * (upright ? 0.55 : 0.35));
    }

    /** The spot this share of a cell from the centre, towards its side. */
    public Spot out(double share) {
        return layout.centre(cell)
                .plus(side.columnStep() * layout.size() * share, side.rowStep() * layout.size() * share);
    }
}
