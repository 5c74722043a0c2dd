package searchlight.view.picture.slippery;

import java.util.Set;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.Direction;
import searchlight.model.scene.Layer;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepTable;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.CellQuarter;
import searchlight.view.picture.grid.GridLayout;

/** Draws each cell as four triangles, one for each move's Q-value. The arrow's is bold, and a pointer in the middle shows it. */
record QTriangles(Pen pen, GridLayout layout, Frame frame, SweepStep step, RewardScale scale, Set<Integer> route) {
    static final double SMALLEST_CELL = 14;

    void draw() {
        layout.forEachOpenCell(cell -> {
            if (!step.world().isExit(cell)) {
                drawCell(cell);
            }
        });
    }

    private void drawCell(int cell) {
        SweepTable table = step.tableOf(cell);
        double size = layout.size();
        Spot centre = layout.centre(cell);
        int arrow = frame.shows(Layer.ARROWS) ? table.arrow(cell) : SweepTable.NO_MOVE;
        for (int move = 0; move < SlipWorld.MOVES; move++) {
            double q = table.q(cell, move);
            int fill = frame.shows(Layer.HEATMAP) ? scale.colour(pen.palette(), q) : pen.colour(Role.OPEN);
            CellQuarter quarter = new CellQuarter(layout, cell, Direction.ofAction(move));
            quarter.fill(pen, fill);
            if (frame.shows(Layer.NUMBERS) && size >= CellQuarter.SMALLEST_NUMBERED_CELL) {
                quarter.write(pen, ValueMarks.number(q, false), Colours.inkOn(fill), 0.125, move == arrow);
            }
        }
        pen.surface().rectangle(layout.box(cell), 0, Style.line(pen.colour(Role.QUIET_INK), Math.max(1, size / 70)));
        if (arrow != SweepTable.NO_MOVE) {
            Direction way = Direction.ofAction(arrow);
            pen.arrowHead(
                    centre,
                    way.columnStep(),
                    way.rowStep(),
                    size * (size >= CellQuarter.SMALLEST_NUMBERED_CELL ? 0.15 : 0.35),
                    Style.fill(pen.colour(route.contains(cell) ? Role.PATH : Role.INK))
                            .outlined(pen.colour(Role.BACKGROUND), 1));
            ValueMarks.outlineIfTurned(pen, layout, step, cell);
        }
    }
}
