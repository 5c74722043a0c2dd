package searchlight.view.picture.grid;

import java.util.ArrayList;
import java.util.List;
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
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.NodeNumbers;

/**
 * What is written in a grid's cells, wherever there is room. The large number is the heatmap's value, with "g+h=f" under it
 * once the search has been there. With no heatmap it is f, over "g+h" if that fits.
 * A cell with neither shows the cost of its ground.
 * Where policy arrows have the middle of the cells, the large number is smaller and in a corner, with nothing under it.
 */
final class CellNumbers {
    private static final double SMALLEST_TEXT = 8.5;
    /** From the back of a room, smaller sums read as noise. */
    private static final double SMALLEST_SUM = 11;

    private static final double LARGEST_TEXT = 34;
    private static final double SMALLEST_SEARCHED_CELL = 34;
    private static final double SMALLEST_COSTED_CELL = 15;
    private static final double SMALLEST_CELL_WITH_CORNER = 44;
    private static final double SMALLEST_NUMBERED_MARKER = 16;
    private static final double PLATE_STRENGTH = 0.6;

    private final GridLayout layout;
    private final Frame frame;
    private final @Nullable Heatmap heatmap;
    private final @Nullable NodeNumbers nodes; // null where they have no room
    private final boolean inCorners;
    private final double large; // 0 for no room
    private final double small;

    CellNumbers(GridLayout layout, Frame frame, @Nullable Heatmap heatmap) {
        this.layout = layout;
        this.frame = frame;
        this.heatmap = heatmap;
        NodeNumbers numbers = layout.size() >= SMALLEST_SEARCHED_CELL ? searchNumbers(frame) : null;
        inCorners = PolicyArrows.takeMiddles(layout, frame);
        if (heatmap != null) {
            large = frame.shows(Layer.NUMBERS) ? heatSize(heatmap) : 0;
            small = numbers == null || inCorners || repeatsHeat(numbers) ? 0 : sumSize(numbers);
            nodes = small > 0 ? numbers : null;
        } else {
            large = numbers == null ? 0 : mainSize(numbers);
            small = numbers == null || inCorners ? 0 : detailSize(numbers);
            nodes = large > 0 ? numbers : null;
        }
    }

    private double heatSize(Heatmap values) {
        return inCorners
                ? cornerSize(heatEms(values))
                : sized(layout.size() > 40 ? 0.32 : 0.45, 0.84 / heatEms(values));
    }

    private double sumSize(NodeNumbers numbers) {
        return legible(sized(0.16, 0.84 / numbers.ems(numbers::line)));
    }

    /**
     * The size of the large number, or 0 if it is left out. In the middle of a cell, f is written without its g and h
     * only if that leaves a corner for the cost of the ground.
     */
    private double mainSize(NodeNumbers numbers) {
        double ems = numbers.ems(numbers::main);
        if (inCorners) {
            return cornerSize(ems);
        }
        if (numbers.isGAlone() || detailSize(numbers) > 0) {
            return sized(0.32, 0.66 / ems);
        }
        return layout.size() >= SMALLEST_CELL_WITH_CORNER ? legible(sized(0.4, 0.72 / ems)) : 0;
    }

    private double detailSize(NodeNumbers numbers) {
        return numbers.isGAlone() ? 0 : legible(sized(0.27, 0.8 / numbers.ems(node -> tightDetail(numbers, node))));
    }

    /** A cell's width limits the size of this line, so none of it is spent on spaces. */
    private static String tightDetail(NodeNumbers numbers, int node) {
        return numbers.detail(node).replace(" ", "");
    }

    private static double legible(double size) {
        return size >= SMALLEST_SUM ? size : 0;
    }

    private double cornerSize(double ems) {
        return sized(0.34, new ArrowedCells(layout).numberShare(ems));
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

    boolean showsMainNumbers() {
        return large > 0;
    }

    /** Whether there is writing in the middle of cells, which a route's line must not cross. */
    boolean fillsMiddles() {
        return !inCorners
                && (large > 0 || (layout.grid().mostTerrain() > Grid.OPEN && layout.size() >= SMALLEST_COSTED_CELL));
    }

    /** The middle part of the cell that lines must keep out of. It is a point where the cell is blank. */
    Box room(int cell) {
        Spot centre = layout.centre(cell);
        if (isEnd(cell)) {
            return Box.around(centre.x(), centre.y(), layout.markerRadius() * 1.7, layout.markerRadius() * 1.7);
        }
        String main = main(cell);
        Box box = main.isEmpty() ? around(ground(cell), centre, groundSize()) : around(main, mainSpot(cell), large);
        return detail(cell).isEmpty() ? box : box.inset(0, 0, -small * 1.15, 0);
    }

    /** Where each of the cell's texts lies. */
    List<Box> writing(int cell) {
        List<Box> boxes = new ArrayList<>();
        if (!main(cell).isEmpty()) {
            Box main = around(main(cell), mainSpot(cell), large);
            boxes.add(detail(cell).isEmpty() ? main : main.union(around(detail(cell), detailSpot(cell), small)));
        }
        if (hasGroundInCorner(cell)) {
            boxes.add(around(ground(cell), groundCorner(cell), cornerGroundSize()));
        } else if (hasGroundInMiddle(cell)) {
            boxes.add(around(ground(cell), layout.centre(cell), groundSize()));
        }
        return boxes;
    }

    private static Box around(String text, Spot centre, double size) {
        return text.isEmpty()
                ? Box.around(centre.x(), centre.y(), 0, 0)
                : Box.around(centre.x(), centre.y(), (Lettering.ems(text) + 0.25) * size, size * 1.05);
    }

    /** The number for a start or a goal to carry, if it is large enough. */
    String onMarker(int cell) {
        return layout.markerRadius() >= SMALLEST_NUMBERED_MARKER ? main(cell) : "";
    }

    /** The search's numbers are bold in cells that {@code matter} now, and step back in the rest. */
    void draw(Pen pen, IntUnaryOperator colours, IntPredicate matter) {
        if (large == 0 && layout.grid().mostTerrain() <= Grid.OPEN) {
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
        double side = layout.size();
        String main = main(cell);
        String detail = detail(cell);
        String ground = ground(cell);
        if (!main.isEmpty()) {
            Lettering lettering = Lettering.centred(large, heatmap == null ? ink : Colours.inkOn(colour));
            pen.textWithin(
                    main,
                    mainSpot(cell),
                    matters || (heatmap != null && small > 0) ? lettering.inBold() : lettering,
                    side * (inCorners ? ArrowedCells.NUMBER_WIDTH * 1.1 : 0.9));
        }
        if (!detail.isEmpty()) {
            pen.textWithin(detail, detailSpot(cell), Lettering.centred(small, ink), side * 0.86);
        }
        if (hasGroundInCorner(cell)) {
            writeGround(pen, ground, groundCorner(cell), cornerGroundSize(), colour);
        } else if (hasGroundInMiddle(cell)) {
            writeGround(pen, ground, layout.centre(cell), groundSize(), colour);
        }
    }

    /** On a plate, because the hatching and a frontier's outline are nearly as strong as the ink, and would run into it. */
    private static void writeGround(Pen pen, String cost, Spot centre, double size, int cellColour) {
        int ink = Colours.inkOn(cellColour);
        int plate = Colours.mix(cellColour, Colours.inkOn(ink), PLATE_STRENGTH);
        pen.surface().rectangle(around(cost, centre, size), size * 0.3, Style.fill(plate));
        pen.surface().text(cost, centre, Lettering.centred(size, ink).inBold());
    }

    /** In the middle it rises to leave room for the small line. */
    private Spot mainSpot(int cell) {
        return inCorners
                ? new ArrowedCells(layout).numberSpot(cell)
                : layout.centre(cell).plus(0, -small * 0.4);
    }

    private Spot detailSpot(int cell) {
        return mainSpot(cell).plus(0, large * 0.5 + small * 0.58);
    }

    private boolean hasGroundInMiddle(int cell) {
        return !ground(cell).isEmpty() && main(cell).isEmpty() && !inCorners;
    }

    private boolean hasGroundInCorner(int cell) {
        return !ground(cell).isEmpty()
                && !hasGroundInMiddle(cell)
                && layout.size() >= SMALLEST_CELL_WITH_CORNER * (inCorners ? 1.5 : 1);
    }

    /** Where the cost of a cell's ground is written: in its top right corner. */
    private Spot groundCorner(int cell) {
        double size = cornerGroundSize();
        double inset = layout.size() * 0.45;
        return layout.centre(cell).plus(inset - Lettering.ems(ground(cell)) * size / 2, size * 0.42 - inset);
    }

    private double cornerGroundSize() {
        return Math.max(10, layout.size() * 0.15);
    }

    private String main(int cell) {
        if (heatmap != null) {
            return large > 0 ? heatmap.text(cell) : "";
        }
        return nodes == null || node(cell) == Trace.NONE ? "" : nodes.main(node(cell));
    }

    private String detail(int cell) {
        if (nodes == null || small == 0 || node(cell) == Trace.NONE) {
            return "";
        }
        return heatmap == null ? tightDetail(nodes, node(cell)) : nodes.line(node(cell));
    }

    private String ground(int cell) {
        int cost = layout.grid().terrain(cell);
        return cost <= Grid.OPEN || layout.size() < SMALLEST_COSTED_CELL
                ? ""
                : (layout.size() < 2 * SMALLEST_COSTED_CELL ? "" : "×") + cost;
    }

    private double groundSize() {
        return Math.max(9, layout.size() * 0.28);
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
