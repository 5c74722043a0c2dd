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
import searchlight.view.picture.grid.ArrowedCells;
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
        ArrowedCells arrowed = new ArrowedCells(layout);
        int digits = Math.max(2, Cost.text(policy.largest()).length());
        double textSize = cellSize * (arrows ? arrowed.numberShare(digits * 0.64) : Math.min(0.46, 1.3 / digits));
        boolean numbers = frame.shows(Layer.HEATMAP) && frame.shows(Layer.NUMBERS) && textSize >= 8.5;
        layout.forEachOpenCell(cell -> {
            if (isTaken.test(cell)) {
                return;
            }
            int colour = colours.applyAsInt(cell);
            if (numbers) {
                Spot centre = arrows ? arrowed.numberSpot(cell) : layout.centre(cell);
                String text = Cost.text(policy.value(held, cell));
                Box ground = Box.around(centre.x(), centre.y(), Lettering.ems(text) * textSize, textSize);
                pen.surface().rectangle(ground, 2, Style.fill(colour));
                pen.surface().text(text, centre, Lettering.centred(textSize, Colours.inkOn(colour)));
            }
            policy.bestMove(held, cell)
                    .filter(move -> arrows)
                    .ifPresent(move -> arrowed.drawArrow(pen, cell, move, colour, numbers));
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
