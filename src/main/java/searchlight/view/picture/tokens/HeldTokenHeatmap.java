package searchlight.view.picture.tokens;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import searchlight.controller.playback.Frame;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Layer;
import searchlight.model.sensorless.PairPolicy;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/** The heatmap and arrows with one token held: each cell shows what would remain if the other token stood there. */
record HeldTokenHeatmap(PairPolicy policy, int held) {
    private static final double SMALLEST_MARKED_CELL = 15;

    int colour(Palette palette, int cell) {
        long value = policy.value(held, cell);
        return value >= Cost.INFINITE
                ? palette.colour(Role.UNREACHABLE)
                : palette.heat((double) value / (double) Math.max(1, policy.largest()));
    }

    /** Marks every open cell that {@code isTaken} by no marker. A number clears its own ground of trails. */
    void drawMarks(Pen pen, GridLayout layout, Frame frame, IntUnaryOperator colours, IntPredicate isTaken) {
        double cellSize = layout.size();
        if (cellSize < SMALLEST_MARKED_CELL) {
            return;
        }
        boolean arrows = frame.shows(Layer.ARROWS);
        double textSize = Math.min(
                cellSize * 0.46,
                cellSize
                        * (arrows ? 0.95 : 1.3)
                        / Math.max(2, Cost.text(policy.largest()).length()));
        boolean numbers = frame.shows(Layer.HEATMAP) && frame.shows(Layer.NUMBERS) && textSize >= 8.5;
        layout.forEachOpenCell(cell -> {
            if (isTaken.test(cell)) {
                return;
            }
            int ink = Colours.inkOn(colours.applyAsInt(cell));
            Spot centre = layout.centre(cell);
            if (numbers) {
                String text = Cost.text(policy.value(held, cell));
                Box ground = Box.around(centre.x(), centre.y(), Lettering.ems(text) * textSize, textSize);
                pen.surface().rectangle(ground, 2, Style.fill(colours.applyAsInt(cell)));
                pen.surface().text(text, centre, Lettering.centred(textSize, ink));
            }
            policy.bestMove(held, cell).filter(move -> arrows).ifPresent(move -> {
                double reach = numbers ? cellSize * 0.39 : 0;
                pen.arrowHead(
                        centre.plus(move.columnStep() * reach, move.rowStep() * reach),
                        move.columnStep(),
                        move.rowStep(),
                        cellSize * (numbers ? 0.18 : 0.3),
                        Style.fill(Colours.withAlpha(ink, 0.85)));
            });
        });
    }

    void drawPin(Pen pen, GridLayout layout) {
        drawPin(pen, layout.box(held).inset(-1));
    }

    static void drawPin(Pen pen, Box box) {
        pen.surface().rectangle(box, 2, Style.line(pen.colour(Role.BACKGROUND), 5));
        pen.surface().rectangle(box, 2, Style.line(pen.colour(Role.INK), 2.5));
    }
}
