package searchlight.view.picture.grid;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Picture;

/** What every picture of a grid shares: its cells as one raster, the lines between them, their numbers, and picking. */
public abstract class GridBoard implements Picture {
    private static final double SMALLEST_RULED_CELL = 7;
    private static final int MOST_SAMPLES = 4;
    private static final int MOST_GRABBABLE_MARKERS = 30;

    private int[] raster = new int[0];

    /** The opaque colour of each cell, walls included. It is asked for every visible cell, so keep it quick. */
    protected abstract IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame);

    /** Draws whatever lies on the cells. */
    protected abstract void drawMarks(Pen pen, GridLayout layout, Frame frame);

    /** Draws what the outline of the selection must not cover. */
    protected void drawOverFocus(Pen pen, GridLayout layout, Frame frame) {}

    /** The part of the viewport that the grid gets. */
    protected Viewport board(Viewport viewport, Frame frame) {
        return viewport;
    }

    /** How large a cell of a small grid may grow, before zooming. */
    protected double largestCell() {
        return GridLayout.LARGEST_FITTED_CELL;
    }

    /** Draws in the room that {@link #board} has left, if it has left any. */
    protected void drawBeside(Pen pen, Viewport whole, GridLayout layout, Frame frame) {}

    @Override
    public final void draw(Pen pen, Viewport viewport, Frame frame) {
        GridLayout layout = layout(viewport, frame);
        if (layout.firstRow() >= layout.endRow() || layout.firstColumn() >= layout.endColumn()) {
            return;
        }
        // A marker on a small cell at the edge overhangs the field, so only a zoomed map is cut off there.
        pen.surface()
                .clipped(
                        viewport.camera().equals(Camera.FIT) ? layout.viewport().area() : layout.field(), () -> {
                            drawCells(pen, layout, cellColours(pen.palette(), layout, frame));
                            drawLines(pen, layout);
                            drawMarks(pen, layout, frame);
                            drawFocus(pen, layout, frame.places(frame.hovered()), 2);
                            drawFocus(pen, layout, frame.places(frame.selected()), 3.5);
                            drawOverFocus(pen, layout, frame);
                        });
        Rulers.draw(pen, layout);
        if (!layout.viewport().equals(viewport)) {
            drawBeside(pen, viewport, layout, frame);
        }
    }

    @Override
    public double aspect(Frame frame) {
        return (double) gridOf(frame).columns() / gridOf(frame).rows();
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        GridLayout layout = layout(viewport, frame);
        Grid grid = layout.grid();
        return new Box(layout.x(0), layout.y(0), layout.size() * grid.columns(), layout.size() * grid.rows());
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        GridLayout layout = layout(viewport, frame);
        if (layout.markerRadius() > layout.size()) {
            Optional<Integer> marker = Stream.of(
                            frame.puzzle().places().starts(),
                            frame.puzzle().places().goals())
                    .filter(markers -> markers.size() <= MOST_GRABBABLE_MARKERS)
                    .flatMap(List::stream)
                    .filter(cell -> layout.centre(cell).distanceTo(spot) <= layout.markerRadius())
                    .findFirst();
            if (marker.isPresent()) {
                return Focus.onPlace(marker.get());
            }
        }
        return Focus.onPlace(layout.cellAt(spot));
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        GridLayout layout = layout(viewport, frame);
        return Optional.of(layout.centre(place)).filter(layout.field()::contains);
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        double side = layout(viewport, frame).size();
        return cell -> locate(viewport, frame, cell).map(spot -> Box.around(spot.x(), spot.y(), side, side));
    }

    @Override
    public IntStream placesInView(Viewport viewport, Frame frame, int most) {
        GridLayout layout = layout(viewport, frame);
        double cells = (double) (layout.endRow() - layout.firstRow()) * (layout.endColumn() - layout.firstColumn());
        // An even stride could land on nothing but the walls of a maze.
        int stride = (int) Math.ceil(Math.sqrt(Math.max(1, cells / most))) | 1;
        return multiples(stride, layout.firstRow(), layout.endRow())
                .flatMap(row -> multiples(stride, layout.firstColumn(), layout.endColumn())
                        .map(column -> layout.grid().cell(row, column)));
    }

    private static IntStream multiples(int stride, int from, int end) {
        return IntStream.iterate(from / stride * stride, index -> index < end, index -> index + stride);
    }

    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        Grid grid = gridOf(frame);
        int[] places = frame.places(from);
        if (places.length == 0) {
            return Focus.onPlace(
                    frame.puzzle().places().starts().isEmpty()
                            ? 0
                            : frame.puzzle().places().starts().get(0));
        }
        int row = grid.row(places[0]) + dy;
        int column = grid.column(places[0]) + dx;
        return Focus.onPlace(grid.contains(row, column) ? grid.cell(row, column) : places[0]);
    }

    @Override
    public Camera revealing(Viewport viewport, Frame frame, int place) {
        Spot spot = layout(viewport, frame).centre(place);
        return viewport.camera()
                .panned(viewport.area().centreX() - spot.x(), viewport.area().centreY() - spot.y());
    }

    @Override
    public Camera zoomed(Viewport viewport, Frame frame, double factor, Spot about) {
        return Picture.super.zoomed(board(viewport, frame), frame, factor, about);
    }

    private static Grid gridOf(Frame frame) {
        return ((OnGrid) frame.puzzle()).grid();
    }

    private GridLayout layout(Viewport viewport, Frame frame) {
        return new GridLayout(gridOf(frame), board(viewport, frame), largestCell());
    }

    /** Where cells are smaller than pixels, a few cells stand for each block, so the cost follows the screen and not the map. */
    private void drawCells(Pen pen, GridLayout layout, IntUnaryOperator colours) {
        Grid grid = layout.grid();
        int stride = (int) Math.ceil(1 / (layout.size() * layout.viewport().pixelScale()));
        int firstRow = layout.firstRow() / stride * stride;
        int firstColumn = layout.firstColumn() / stride * stride;
        int rows = (layout.endRow() - firstRow + stride - 1) / stride;
        int columns = (layout.endColumn() - firstColumn + stride - 1) / stride;
        if (raster.length < rows * columns) {
            raster = new int[rows * columns];
        }
        int[] offsets = sampleOffsets(stride);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                raster[y * columns + x] =
                        blend(grid, firstRow + y * stride, firstColumn + x * stride, offsets, colours);
            }
        }
        double side = stride * layout.size();
        pen.surface()
                .raster(
                        raster,
                        columns,
                        rows,
                        new Box(layout.x(firstColumn), layout.y(firstRow), columns * side, rows * side));
    }

    /** Spread along a block's diagonal, and even and odd by turns, since a maze's walls may all have one parity. */
    private static int[] sampleOffsets(int stride) {
        int samples = Math.min(stride, MOST_SAMPLES);
        return IntStream.range(0, samples)
                .map(index -> index * stride / samples / 2 * 2 + index % 2)
                .toArray();
    }

    private static int blend(Grid grid, int row, int column, int[] offsets, IntUnaryOperator colours) {
        int redBlue = 0;
        int green = 0;
        for (int offset : offsets) {
            int colour = colours.applyAsInt(
                    grid.cell(Math.min(grid.rows() - 1, row + offset), Math.min(grid.columns() - 1, column + offset)));
            redBlue += colour & 0xFF00FF;
            green += Colours.green(colour);
        }
        int share = (1 << 16) / offsets.length + 1;
        return Colours.opaque(((redBlue >>> 16) * share & 0xFF0000)
                | (green * share >>> 8 & 0xFF00)
                | (redBlue & 0xFFFF) * share >>> 16);
    }

    private static void drawLines(Pen pen, GridLayout layout) {
        Viewport viewport = layout.viewport();
        double hair = 1 / viewport.pixelScale();
        double left = viewport.snap(layout.x(layout.firstColumn()));
        double top = viewport.snap(layout.y(layout.firstRow()));
        double width = viewport.snap(layout.x(layout.endColumn())) - left;
        double height = viewport.snap(layout.y(layout.endRow())) - top;
        boolean ruled = layout.size() >= SMALLEST_RULED_CELL;
        Style edge = Style.fill(pen.colour(Role.GRID_LINE));
        Style inner = Style.fill(
                Colours.withAlpha(pen.colour(Role.WALL), pen.palette().isDark() ? 0.35 : 0.14)); // unseen on walls
        for (int row = layout.firstRow(); row <= layout.endRow(); row++) {
            boolean outer = row == 0 || row == layout.grid().rows();
            if (ruled || outer) {
                pen.surface()
                        .rectangle(
                                new Box(left, viewport.snap(layout.y(row)), width + hair, hair),
                                0,
                                outer ? edge : inner);
            }
        }
        for (int column = layout.firstColumn(); column <= layout.endColumn(); column++) {
            boolean outer = column == 0 || column == layout.grid().columns();
            if (ruled || outer) {
                pen.surface()
                        .rectangle(
                                new Box(viewport.snap(layout.x(column)), top, hair, height), 0, outer ? edge : inner);
            }
        }
    }

    private static void drawFocus(Pen pen, GridLayout layout, int[] cells, double width) {
        // On small cells it goes round a marker, which it would otherwise hide.
        double side = layout.markerRadius() > layout.size() && cells.length <= MOST_GRABBABLE_MARKERS
                ? 2 * layout.markerRadius() + 4
                : Math.max(8, layout.size());
        for (int cell : cells) {
            Spot centre = layout.centre(cell);
            Box box = Box.around(centre.x(), centre.y(), side, side);
            pen.surface().rectangle(box, 2, Style.line(pen.colour(Role.BACKGROUND), width + 2));
            pen.surface().rectangle(box, 2, Style.line(pen.colour(Role.SELECTION), width));
        }
    }
}
