package searchlight.view.picture.slippery;

import java.util.List;
import java.util.Set;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.Direction;
import searchlight.model.scene.Layer;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepTable;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/** Draws each cell as four triangles, one for each move's Q-value. The arrow's is bold, and a pointer in the middle shows it. */
record QTriangles(Pen pen, GridLayout layout, Frame frame, SweepStep step, RewardScale scale, Set<Integer> route) {
    static final double SMALLEST_CELL = 14;

    private static final double SMALLEST_NUMBERED_CELL = 62;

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
            int ink = Colours.inkOn(fill);
            Spot edge = ValueMarks.along(centre, move, size / 2);
            pen.surface()
                    .polygon(
                            List.of(
                                    centre,
                                    ValueMarks.along(edge, move ^ 1, size / 2),
                                    ValueMarks.along(edge, move ^ 3, size / 2)),
                            Style.fill(fill).outlined(Colours.mix(fill, ink, 0.18), 1));
            if (frame.shows(Layer.NUMBERS) && size >= SMALLEST_NUMBERED_CELL) {
                boolean upright = move % 2 == 0;
                Lettering lettering = Lettering.centred(Math.max(10, size * 0.125), ink);
                pen.textWithin(
                        ValueMarks.number(q, false),
                        ValueMarks.along(centre, move, size * (upright ? 0.37 : 0.285)),
                        move == arrow ? lettering.inBold() : lettering,
                        size * (upright ? 0.55 : 0.35));
            }
        }
        pen.surface().rectangle(layout.box(cell), 0, Style.line(pen.colour(Role.QUIET_INK), Math.max(1, size / 70)));
        if (arrow != SweepTable.NO_MOVE) {
            Direction way = Direction.ofAction(arrow);
            pen.arrowHead(
                    centre,
                    way.columnStep(),
                    way.rowStep(),
                    size * (size >= SMALLEST_NUMBERED_CELL ? 0.15 : 0.35),
                    Style.fill(pen.colour(route.contains(cell) ? Role.PATH : Role.INK))
                            .outlined(pen.colour(Role.BACKGROUND), 1));
            ValueMarks.outlineIfTurned(pen, layout, step, cell);
        }
    }
}
