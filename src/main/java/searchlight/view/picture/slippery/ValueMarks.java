package searchlight.view.picture.slippery;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.Direction;
import searchlight.model.scene.Layer;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SweepTable;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/** Draws each cell's arrow above its value. Small cells keep the arrow and drop the number. */
record ValueMarks(
        Pen pen, GridLayout layout, Frame frame, SweepStep step, IntUnaryOperator colours, Set<Integer> route) {
    static final double SMALLEST_ARROWED_CELL = 9;

    private static final double SMALLEST_NUMBERED_CELL = 34;
    private static final double SMALLEST_ROOMY_CELL = 64;

    /** With about four digits, or three where room is short. Whole numbers have no decimals. */
    static String number(double value, boolean roomy) {
        int digits = Math.abs(value) < 10 ? 1 : (int) Math.log10(Math.abs(value)) + 1;
        int decimals = value == Math.rint(value) ? 0 : Math.max(0, (roomy ? 4 : 3) - digits);
        return Rewards.fixed(value, decimals).replace('-', '−');
    }

    static void outlineIfTurned(Pen pen, GridLayout layout, SweepStep step, int cell) {
        if (step.tableOf(cell).isTurned(cell) && step.strides() == 0) {
            double width = Math.max(1.5, Math.min(4, layout.size() / 26));
            pen.surface()
                    .rectangle(
                            layout.box(cell).inset(width * 0.7),
                            width * 2,
                            Style.line(pen.colour(Role.CURRENT), width).withDashes());
        }
    }

    void draw() {
        if (layout.size() >= SMALLEST_ARROWED_CELL) {
            layout.forEachOpenCell(cell -> {
                if (!step.world().isExit(cell)) {
                    drawCell(cell);
                }
            });
        }
    }

    private void drawCell(int cell) {
        double size = layout.size();
        int ink = Colours.inkOn(colours.applyAsInt(cell));
        // The robot and its trail would run over the numbers.
        boolean walking = step.strides() > 0;
        boolean numbered = frame.shows(Layer.NUMBERS) && size >= SMALLEST_NUMBERED_CELL && !walking;
        boolean arrowed = frame.shows(Layer.ARROWS);
        Spot centre = layout.centre(cell);
        SweepTable table = step.tableOf(cell);
        if (arrowed) {
            outlineIfTurned(pen, layout, step, cell);
            drawArrows(
                    cell,
                    table,
                    numbered ? centre.plus(0, -size * 0.14) : centre,
                    size * (numbered ? 0.21 : walking && size >= SMALLEST_NUMBERED_CELL ? 0.14 : 0.32),
                    ink);
        }
        if (numbered) {
            drawValue(cell, table, ink);
        }
    }

    private void drawValue(int cell, SweepTable table, int ink) {
        double size = layout.size();
        Spot centre = layout.centre(cell);
        String value = number(table.value(cell), size >= SMALLEST_ROOMY_CELL);
        if (Double.isInfinite(table.value(cell))) {
            pen.surface().text(value, centre, Lettering.centred(size * 0.4, ink));
            return;
        }
        boolean arrowed = frame.shows(Layer.ARROWS);
        Lettering lettering = Lettering.centred(Math.max(11, size * (arrowed ? 0.2 : 0.25)), ink)
                .inBold();
        pen.textWithin(value, centre.plus(0, arrowed ? size * 0.25 : 0), lettering, size * 0.86);
        // A sweep reads only the old table, so a cell that it has passed must still show its old value.
        if (size >= SMALLEST_ROOMY_CELL && cell <= step.currentCell() && table.value(cell) != table.oldValue(cell)) {
            pen.textWithin(
                    "was " + number(table.oldValue(cell), true),
                    centre.plus(0, size * 0.415),
                    Lettering.centred(Math.max(9, size * 0.105), ink),
                    size * 0.9);
        }
    }

    private void drawArrows(int cell, SweepTable table, Spot centre, double reach, int ink) {
        int arrow = table.arrow(cell);
        if (arrow == SweepTable.NO_MOVE) {
            return;
        }
        Style line = Style.line(ink, Math.max(1, reach * 0.2));
        int[] ties = frame.shows(Layer.EQUAL_ARROWS) && table.isBest(cell, arrow)
                ? step.world().moves().filter(move -> table.isBest(cell, move)).toArray()
                : new int[0];
        if (ties.length > 1) {
            Arrays.stream(ties)
                    .forEach(move -> pen.arrow(
                            centre,
                            along(centre, move, reach * 1.15),
                            reach * 0.5,
                            Style.line(ink, line.width() * 0.7)));
            return;
        }
        if (table.isTurned(cell) && step.strides() == 0) {
            int old = table.earlierArrow(cell);
            int faded = Colours.mix(colours.applyAsInt(cell), ink, 0.28);
            pen.arrow(
                    along(centre, old, -reach),
                    along(centre, old, reach),
                    reach * 0.6,
                    Style.line(faded, line.width() * 0.7));
        }
        Spot tail = along(centre, arrow, -reach);
        Spot tip = along(centre, arrow, reach);
        if (route.contains(cell)) {
            pen.casedArrow(tail, tip, reach * 0.9, Style.line(pen.colour(Role.PATH), line.width() * 1.35));
        } else {
            pen.arrow(tail, tip, reach * 0.8, line);
        }
    }

    static Spot along(Spot from, int way, double distance) {
        Direction direction = Direction.ofAction(way);
        return from.plus(direction.columnStep() * distance, direction.rowStep() * distance);
    }
}
