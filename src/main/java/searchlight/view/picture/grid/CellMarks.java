package searchlight.view.picture.grid;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.search.RefusedMove;
import searchlight.model.search.Successors;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;

/** The small marks within cells: the search's status, the policy, terrain costs and the heatmap's numbers. */
record CellMarks(
        Pen pen, GridLayout layout, Frame frame, @Nullable Heatmap heatmap, IntUnaryOperator colours) {
    private static final double SMALLEST_ARROWED_CELL = 13;
    private static final double SMALLEST_NUMBER = 8.5;
    private static final double SMALLEST_COSTED_CELL = 15;
    private static final double SMALLEST_CROWDED_CELL = 56;

    /** The size of the heatmap's numbers, or 0 where there are none or they would be too small to read. */
    double numberSize() {
        if (heatmap == null || !frame.shows(Layer.NUMBERS)) {
            return 0;
        }
        boolean decimals = frame.puzzle() instanceof GridPuzzle puzzle
                && (puzzle.rules().diagonals()
                        || puzzle.rules().costs().stream().anyMatch(cost -> cost % Cost.ONE != 0));
        double digits = Math.max(
                        2,
                        Math.max(
                                Cost.text(heatmap.most(), 0).length(),
                                Cost.text(heatmap.least(), 0).length()))
                + (decimals || heatmap.most() % Cost.ONE != 0 ? 1.5 : 0);
        double room = layout.size() * (Heatmaps.showsPolicy(frame) ? 0.62 : 0.86);
        double size = Math.min(layout.size() * (layout.size() > 40 ? 0.3 : 0.45), room / (digits * 0.64));
        return size >= SMALLEST_NUMBER ? Math.min(size, 26 * layout.viewport().textScale()) : 0;
    }

    void drawStatus() {
        Moment moment = frame.moment();
        if (moment == null || layout.size() < CellColours.SMALLEST_MARKED_CELL) {
            return;
        }
        Cursor cursor = moment.cursor();
        boolean cornered = heatmap != null && frame.shows(Layer.EXPLORED);
        double width = Math.max(1.5, Math.min(3.5, layout.size() / 14));
        layout.forEachOpenCell(cell -> {
            int node = cursor.nodeOf(cell);
            if (node == Trace.NONE) {
                return;
            }
            if (!cursor.isTaken(node) && frame.shows(Layer.FRONTIER)) {
                int colour = pen.colour(moment.trace().isBackward(node) ? Role.FRONTIER_BACK : Role.FRONTIER);
                outline(cell, colour, width);
            } else if (cursor.isTaken(node) && cornered) {
                exploredCorner(
                        pen,
                        layout.box(cell),
                        layout.size() * 0.24,
                        moment.trace().isBackward(node));
            }
        });
    }

    /** An outline inside the cell, rimmed where it must stand out from a heatmap. */
    void outline(int cell, int colour, double width) {
        Spot centre = layout.centre(cell);
        double side = Math.max(layout.size() - width - 3, 8);
        Box box = Box.around(centre.x() + 0.5, centre.y() + 0.5, side, side);
        double radius = side < 16 ? 0 : side / 9;
        if (heatmap != null) {
            pen.surface().rectangle(box, radius, Style.line(pen.colour(Role.BACKGROUND), width + 2));
        }
        pen.surface().rectangle(box, radius, Style.line(colour, width));
    }

    /** Over a heatmap, an explored cell has a folded corner, which leaves its colour true. */
    static void exploredCorner(Pen pen, Box cell, double size, boolean backward) {
        Spot corner = new Spot(cell.right(), backward ? cell.bottom() : cell.y() + 1);
        pen.surface()
                .polygon(
                        List.of(corner, corner.plus(-size, 0), corner.plus(0, backward ? -size : size)),
                        Style.fill(Colours.WHITE));
    }

    /** In the middle of the cell, or in a corner if that is taken and the cell is large. */
    void drawTerrainCosts(IntUnaryOperator plates) {
        Grid grid = layout.grid();
        boolean crowded = numberSize() > 0 || Heatmaps.showsPolicy(frame);
        if (grid.mostTerrain() == Grid.OPEN
                || layout.size() < (crowded ? SMALLEST_CROWDED_CELL : SMALLEST_COSTED_CELL)) {
            return;
        }
        double size = crowded ? layout.size() * 0.17 : Math.max(9, layout.size() * 0.3);
        layout.forEachOpenCell(cell -> {
            if (grid.terrain(cell) > Grid.OPEN) {
                double shift = crowded ? layout.size() * 0.29 : 0;
                String text = (layout.size() < 2 * SMALLEST_COSTED_CELL ? "" : "×") + grid.terrain(cell);
                label(
                        text,
                        cell,
                        layout.centre(cell).plus(-shift * 0.9, shift),
                        size,
                        crowded ? Colours.CLEAR : plates.applyAsInt(cell));
            }
        });
    }

    /** {@code covered} cells show their move as part of the path instead. */
    void drawPolicy(ValueTable values, IntPredicate covered) {
        if (layout.size() < SMALLEST_ARROWED_CELL) {
            return;
        }
        boolean atEdge = numberSize() > 0;
        layout.forEachOpenCell(cell -> {
            Successors best = values.bestMoves(cell);
            int shown = frame.shows(Layer.EQUAL_ARROWS) ? best.size() : Math.min(1, best.size());
            for (int index = covered.test(cell) && shown == 1 ? 1 : 0; index < shown; index++) {
                policyArrow(cell, Direction.ofAction(best.action(index)), atEdge, shown > 1);
            }
        });
    }

    private void policyArrow(int cell, Direction move, boolean atEdge, boolean oneOfSeveral) {
        Spot centre = layout.centre(cell);
        double dx = move.columnStep() * layout.size();
        double dy = move.rowStep() * layout.size();
        int ink = Colours.withAlpha(ink(cell), 0.8);
        if (atEdge) {
            double reach = move.isDiagonal() ? 0.33 : 0.37;
            pen.arrowHead(centre.plus(dx * reach, dy * reach), dx, dy, layout.size() * 0.15, Style.fill(ink));
        } else {
            double reach = move.isDiagonal() ? 0.25 : 0.32;
            Spot tail = oneOfSeveral ? centre : centre.plus(-dx * reach * 0.85, -dy * reach * 0.85);
            pen.arrow(
                    tail,
                    centre.plus(dx * reach, dy * reach),
                    Math.max(5, layout.size() * 0.2),
                    Style.line(ink, Math.max(1, layout.size() / 22)));
        }
    }

    /** A number on a line gets a plate in the line's colour, or 0 from {@code plates} for none. */
    void drawNumbers(IntUnaryOperator plates) {
        double size = numberSize();
        if (heatmap == null || size == 0) {
            return;
        }
        layout.forEachOpenCell(cell -> {
            String text = heatmap.text(cell);
            if (!text.isEmpty()) {
                label(text, cell, layout.centre(cell), size, plates.applyAsInt(cell));
            }
        });
    }

    private void label(String text, int cell, Spot spot, double size, int plate) {
        if (plate == Colours.CLEAR) {
            pen.surface().text(text, spot, Lettering.centred(size, ink(cell)));
        } else {
            pen.tag(text, spot, size * 0.92, plate);
        }
    }

    void drawRefusals(Moment moment) {
        int cell = moment.currentPlaces()[0];
        Spot centre = layout.centre(cell);
        double arm = Math.max(2, layout.size() * 0.08);
        for (RefusedMove refusal : moment.phase().problem().refusals(cell)) {
            Direction move = Direction.ofAction(refusal.action());
            Spot spot = centre.plus(move.columnStep() * layout.size() / 2, move.rowStep() * layout.size() / 2);
            Style style = Style.line(pen.colour(Role.WARNING), Math.max(1.5, arm / 2));
            pen.surface().circle(spot, arm * 1.9, Style.fill(pen.colour(Role.BACKGROUND)));
            pen.surface().line(spot.plus(-arm, -arm), spot.plus(arm, arm), style);
            pen.surface().line(spot.plus(-arm, arm), spot.plus(arm, -arm), style);
        }
    }

    private int ink(int cell) {
        return Colours.inkOn(colours.applyAsInt(cell));
    }
}
