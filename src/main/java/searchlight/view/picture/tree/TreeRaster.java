package searchlight.view.picture.tree;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import searchlight.controller.step.Moment;
import searchlight.model.trace.Cursor;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;

/** A view of too many nodes to draw one by one, painted in pixels. Its cost follows the pixels, not the nodes. */
final class TreeRaster {
    private int[] pixels = new int[0];
    private int columns;
    private int rows;

    void draw(Pen pen, TreeProjection view, Moment moment) {
        Box area = view.area();
        columns = (int) area.width();
        rows = (int) area.height();
        if (pixels.length < columns * rows) {
            pixels = new int[columns * rows];
        }
        Arrays.fill(pixels, 0, columns * rows, pen.colour(Role.BACKGROUND));
        int[] colours = Stream.of(false, true)
                .flatMapToInt(goalSide -> Stream.of(Cursor.Status.values())
                        .mapToInt(
                                status -> NodeMarks.style(pen, status, goalSide).stroke()))
                .toArray();
        int statuses = colours.length / 2;
        IntUnaryOperator colourOf = node ->
                colours[moment.cursor().status(node).ordinal() + (moment.trace().isBackward(node) ? statuses : 0)];
        for (int level : view.levelsInView()) {
            paintLevel(view, level, moment.cursor().generated(), colourOf, pen.colour(Role.GRID_LINE));
        }
        pen.surface().raster(pixels, columns, rows, new Box(area.x(), area.y(), columns, rows));
    }

    private void paintLevel(TreeProjection view, int level, int generated, IntUnaryOperator colourOf, int line) {
        TreeLayout layout = view.layout();
        Box area = view.area();
        double y = view.y(level) - area.y();
        double fork = y - view.pitchY() / 2;
        double reach = Math.max(0.5, Math.min(3, view.pitchY() / 4));
        int slot = Math.max(layout.start(level), view.firstInView(level) - 1);
        int end = Math.min(layout.start(level + 1), view.endOfView(level) + 1);
        while (slot < end) {
            if (layout.node(slot) >= generated) {
                slot++;
                continue;
            }
            double x = view.x(slot, level) - area.x();
            if (level > 0) {
                double above = view.x(layout.parent(slot), level) - area.x();
                fill(above, y - view.pitchY() + reach + 1, above, fork, line);
                fill(Math.min(x, above), fork, Math.max(x, above), fork, line);
                fill(x, fork, x, y, line);
            }
            fill(x - 0.5, y - reach, x + 0.5, y + reach, colourOf.applyAsInt(layout.node(slot)));
            double nextPixel = area.x() + Math.floor(x) + 1;
            slot++;
            if (slot < end && view.x(slot, level) < nextPixel) {
                slot = Math.max(slot, view.slotFrom(level, nextPixel));
            }
        }
    }

    private void fill(double left, double top, double right, double bottom, int colour) {
        int from = (int) Math.max(0, left);
        int to = (int) Math.min(columns, right + 1);
        int end = (int) Math.min(rows, bottom + 1);
        for (int row = (int) Math.max(0, top); row < end && from < to; row++) {
            Arrays.fill(pixels, row * columns + from, row * columns + to, colour);
        }
    }
}
