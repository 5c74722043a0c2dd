package searchlight.view.picture.grid;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.NodeNumbers;

/**
 * What is written in a grid's cells, wherever there is room. The large number is the heatmap's value, with "g+h=f" under it
 * once the search has been there. With no heatmap it is f, over "g + h". A cell with neither shows the cost of its ground.
 */
final class CellNumbers {
    private static final double SMALLEST_TEXT = 8.5;
    /** Smaller sums under a heatmap's own numbers read as noise. */
    private static final double SMALLEST_TEXT_UNDER_HEAT = 11;

    private static final double LARGEST_TEXT = 34;
    private static final double SMALLEST_SEARCHED_CELL = 34;
    private static final double SMALLEST_COSTED_CELL = 15;
    private static final double SMALLEST_CELL_WITH_CORNER = 64;
    private static final double SMALLEST_NUMBERED_MARKER = 16;

    private final GridLayout layout;
    private final Frame frame;
    private final @Nullable Heatmap heatmap;
    private final @Nullable NodeNumbers nodes; // null where they have no room
    private final double large; // 0 for no room
    private final double small;

    CellNumbers(GridLayout layout, Frame frame, @Nullable Heatmap heatmap) {
        this.layout = layout;
        this.frame = frame;
        this.heatmap = heatmap;
        double side = layout.size();
        boolean wanted = frame.shows(Layer.NUMBERS);
        NodeNumbers numbers = side >= SMALLEST_SEARCHED_CELL ? searchNumbers(frame) : null;
        if (heatmap != null) {
            double room = Heatmaps.showsPolicy(frame) ? 0.58 : 0.84;
            large = wanted ? sized(side > 40 ? 0.32 : 0.45, room / heatEms(heatmap)) : 0;

            double sums = numbers == null || repeatsHeat(numbers) ? 0 : sized(0.16, 0.84 / numbers.ems(numbers::line));
            small = sums >= SMALLEST_TEXT_UNDER_HEAT ? sums : 0;
            nodes = small > 0 ? numbers : null;
        } else {
            double detailEms = numbers == null ? 0 : numbers.ems(numbers::detail);
            small = detailEms == 0 ? 0 : sized(0.21, 0.8 / detailEms);
            large = numbers == null || (detailEms > 0 && small == 0)
                    ? 0
                    : sized(0.32, 0.66 / numbers.ems(numbers::main));
            nodes = large > 0 ? numbers : null;
        }
    }

    /** Null where the frame has none to show, however large its cells. */
    static @Nullable NodeNumbers searchNumbers(Frame frame) {
        Moment moment = frame.moment();
        return moment != null && frame.shows(Layer.NUMBERS) && moment.phase().has(RunTrait.GOAL_TEST)
                ? new NodeNumbers(moment.phase(), 1, frame::hidesPriorityOf)
                : null;
    }

    private boolean repeatsHeat(NodeNumbers numbers) {
        return numbers.isGAlone() && frame.scene().display().heat() == Heat.G;
    }

    /** The size for the lesser of two shares of a cell, or 0 if that is too small to read. */
    private double sized(double share, double fittingShare) {
        double size = layout.size() * Math.min(share, fittingShare);
        return size < SMALLEST_TEXT
                ? 0
                : Math.min(size, LARGEST_TEXT * layout.viewport().textScale() * share / 0.32);
    }

    private double heatEms(Heatmap values) {
        boolean decimals = values.most() % Cost.ONE != 0
                || (frame.puzzle() instanceof GridPuzzle puzzle
                        && (puzzle.rules().diagonals()
                                || puzzle.rules().costs().stream().anyMatch(cost -> cost % Cost.ONE != 0)));
        int digits = Math.max(
                Cost.text(values.most(), 0).length(),
                Cost.text(values.least(), 0).length());
        return (Math.max(2, digits) + (decimals ? 1.5 : 0)) * 0.64;
    }

    boolean showsSearch() {
        return nodes != null;
    }

    boolean isAnyWritten() {
        return large > 0 || (layout.grid().mostTerrain() > Grid.OPEN && layout.size() >= SMALLEST_COSTED_CELL);
    }

    boolean isWritten(int cell) {
        return !main(cell).isEmpty() || !ground(cell).isEmpty();
    }

    /** The part of the cell that lines must keep out of. It is a point where the cell is blank. */
    Box room(int cell) {
        Spot centre = layout.centre(cell);
        if (isEnd(cell)) {
            return Box.around(centre.x(), centre.y(), layout.markerRadius() * 1.7, layout.markerRadius() * 1.7);
        }
        String main = main(cell);
        String text = main.isEmpty() ? ground(cell) : main;
        double size = text.isEmpty() ? 0 : main.isEmpty() ? groundSize() : large;
        Box box = Box.around(
                centre.x(),
                centre.y() - (main.isEmpty() ? 0 : lift()),
                (Lettering.ems(text) + 0.25) * size,
                size * 1.05);
        return detail(cell).isEmpty() ? box : box.inset(0, 0, -small * 1.15, 0);
    }

    /** The number for a start or a goal to carry, if it is large enough. */
    String onMarker(int cell) {
        return layout.markerRadius() >= SMALLEST_NUMBERED_MARKER ? main(cell) : "";
    }

    /** The search's numbers are bold in cells that {@code matter} now, and step back in the rest. */
    void draw(Pen pen, IntUnaryOperator colours, IntPredicate matter) {
        if (!isAnyWritten()) {
            return;
        }
        layout.forEachOpenCell(cell -> {
            if (!isEnd(cell)) {
                write(pen, cell, colours.applyAsInt(cell), matter.test(cell));
            }
        });
    }

    private void write(Pen pen, int cell, int colour, boolean matters) {
        int ink = matters ? Colours.inkOn(colour) : Colours.quietInkOn(colour);
        Spot centre = layout.centre(cell);
        double side = layout.size();
        String main = main(cell);
        String detail = detail(cell);
        String ground = ground(cell);
        if (!main.isEmpty()) {
            Lettering lettering = Lettering.centred(large, heatmap == null ? ink : Colours.inkOn(colour));
            pen.textWithin(
                    main,
                    centre.plus(0, -lift()),
                    matters || (heatmap != null && small > 0) ? lettering.inBold() : lettering,
                    side * 0.9);
        }
        if (!detail.isEmpty()) {
            pen.textWithin(
                    detail,
                    centre.plus(0, large * 0.5 + small * 0.58 - lift()),
                    Lettering.centred(small, ink),
                    side * 0.86);
        }
        if (!ground.isEmpty() && main.isEmpty()) {
            pen.surface().text(ground, centre, Lettering.centred(groundSize(), ink));
        } else if (!ground.isEmpty() && side >= SMALLEST_CELL_WITH_CORNER) {
            pen.surface().text(ground, centre.plus(-side * 0.41, -side * 0.35), Lettering.left(side * 0.14, ink));
        }
    }

    /** How far the large number rises to leave room for the small line. */
    private double lift() {
        return small * 0.4;
    }

    private String main(int cell) {
        if (heatmap != null) {
            return large > 0 ? heatmap.text(cell) : "";
        }
        return nodes == null || node(cell) == Trace.NONE ? "" : nodes.main(node(cell));
    }

    private String detail(int cell) {
        if (nodes == null || node(cell) == Trace.NONE) {
            return "";
        }
        return heatmap == null ? nodes.detail(node(cell)) : nodes.line(node(cell));
    }

    private String ground(int cell) {
        int cost = layout.grid().terrain(cell);
        return cost <= Grid.OPEN || layout.size() < SMALLEST_COSTED_CELL
                ? ""
                : (layout.size() < 2 * SMALLEST_COSTED_CELL ? "" : "×") + cost;
    }

    private double groundSize() {
        return Math.max(9, layout.size() * 0.24);
    }

    private int node(int cell) {
        Moment moment = frame.moment();
        return moment == null ? Trace.NONE : moment.cursor().nodeOf(cell);
    }

    private boolean isEnd(int cell) {
        return frame.puzzle().places().starts().contains(cell)
                || frame.puzzle().places().goals().contains(cell);
    }
}
