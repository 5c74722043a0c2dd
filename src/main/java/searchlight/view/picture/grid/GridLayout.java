package searchlight.view.picture.grid;

import java.util.function.IntConsumer;
import searchlight.model.grid.Grid;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Where a grid's cells fall in a viewport. Cells of more than a few pixels get a whole number of them, so edges are crisp. */
public final class GridLayout {
    private static final double MARGIN = 8;
    static final double LARGEST_FITTED_CELL = 120;
    private static final double SMALLEST_WHOLE_CELL = 8;

    private final Grid grid;
    private final Viewport viewport;
    private final Box field;
    private final double size;
    private final double left;
    private final double top;

    public GridLayout(Grid grid, Viewport viewport) {
        this(grid, viewport, LARGEST_FITTED_CELL);
    }

    GridLayout(Grid grid, Viewport viewport, double largestCell) {
        this.grid = grid;
        this.viewport = viewport;
        double rowLabels =
                rulerSize() * (0.65 * Integer.toString(grid.rows() - 1).length() + 0.6);
        field = viewport.area()
                .inset(
                        Math.rint(rulerSize() * 1.4 + MARGIN / 2),
                        MARGIN,
                        MARGIN / 2,
                        Math.rint(rowLabels + MARGIN / 2));
        double fitted = Math.min(
                largestCell * viewport.textScale(),
                Math.min(field.width() / grid.columns(), field.height() / grid.rows()));
        double exact = Math.max(1e-3, fitted * viewport.camera().zoom());
        boolean whole = exact >= SMALLEST_WHOLE_CELL && viewport.camera().zoom() == 1;
        size = whole ? Math.floor(exact * viewport.pixelScale()) / viewport.pixelScale() : exact;
        // Zooming scales about the area's centre, so the field's offset from it must scale too.
        double zoom = viewport.camera().zoom();
        Box area = viewport.area();
        left = viewport.snap(area.centreX()
                + (field.centreX() - area.centreX()) * zoom
                + viewport.camera().panX()
                - size * grid.columns() / 2);
        top = viewport.snap(area.centreY()
                + (field.centreY() - area.centreY()) * zoom
                + viewport.camera().panY()
                - size * grid.rows() / 2);
    }

    public Grid grid() {
        return grid;
    }

    public Viewport viewport() {
        return viewport;
    }

    /** The part of the area that cells may cover, inside the row and column numbers. */
    public Box field() {
        return field;
    }

    /** The side of a cell, in pixels. */
    public double size() {
        return size;
    }

    double rulerSize() {
        return 12 * viewport.textScale();
    }

    /** The left edge of a column. */
    public double x(double column) {
        return left + column * size;
    }

    /** The top edge of a row. */
    public double y(double row) {
        return top + row * size;
    }

    public Box box(int cell) {
        return new Box(x(grid.column(cell)), y(grid.row(cell)), size, size);
    }

    public Spot centre(int cell) {
        return new Spot(x(grid.column(cell) + 0.5), y(grid.row(cell) + 0.5));
    }

    public int firstRow() {
        return clamp(Math.floor((field.y() - top) / size), grid.rows());
    }

    /** One past the last row in view. */
    public int endRow() {
        return clamp(Math.ceil((field.bottom() - top) / size), grid.rows());
    }

    public int firstColumn() {
        return clamp(Math.floor((field.x() - left) / size), grid.columns());
    }

    public int endColumn() {
        return clamp(Math.ceil((field.right() - left) / size), grid.columns());
    }

    /** The open cells in view. */
    public void forEachOpenCell(IntConsumer action) {
        int endRow = endRow();
        int firstColumn = firstColumn();
        int endColumn = endColumn();
        for (int row = firstRow(); row < endRow; row++) {
            for (int cell = grid.cell(row, firstColumn); cell < grid.cell(row, endColumn); cell++) {
                if (grid.isOpen(cell)) {
                    action.accept(cell);
                }
            }
        }
    }

    /** The cell under the spot, or {@link Trace#NONE}. */
    public int cellAt(Spot spot) {
        int row = (int) Math.floor((spot.y() - top) / size);
        int column = (int) Math.floor((spot.x() - left) / size);
        return field.contains(spot) && grid.contains(row, column) ? grid.cell(row, column) : Trace.NONE;
    }

    /** Markers stay big enough to see and to grab however small the cells are. */
    public double markerRadius() {
        return Math.max(7 * viewport.textScale(), size * 0.38);
    }

    private static int clamp(double index, int count) {
        return (int) Math.max(0, Math.min(count, index));
    }
}
