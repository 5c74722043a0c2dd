package searchlight.view.picture.slippery;

import java.util.function.IntUnaryOperator;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.Grid;
import searchlight.model.slippery.Rewards;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/** Draws each exit as a framed cell with its payoff, and names the ground that is not plain. */
record ExitMarks(Pen pen, GridLayout layout, SweepStep step, IntUnaryOperator colours) {
    private static final double SMALLEST_NOTED_EXIT = 64;
    private static final double SMALLEST_LABELLED_CELL = 16;

    /** With more exits than this, markers larger than their cells would hide the map. */
    private static final int MOST_ENLARGED = 30;

    static void sample(Pen pen, Box box) {
        pen.surface().rectangle(box.inset(1), box.width() * 0.2, Style.line(pen.colour(Role.INK), 1.5));
    }

    void draw() {
        double size = layout.size();
        if (size >= SMALLEST_LABELLED_CELL) {
            layout.forEachOpenCell(cell -> {
                if (step.world().isExit(cell)) {
                    drawExit(cell, layout.box(cell).inset(size * 0.09));
                } else if (size >= 2 * SMALLEST_LABELLED_CELL) {
                    drawGround(cell);
                }
            });
        } else if (step.world().exitCells().count() <= MOST_ENLARGED) {
            double side = Math.max(size, 2.6 * layout.markerRadius());
            step.world()
                    .exitCells()
                    .forEach(cell -> drawExit(
                            cell,
                            Box.around(
                                    layout.centre(cell).x(), layout.centre(cell).y(), side, side)));
        } else if (size >= 4) {
            step.world()
                    .exitCells()
                    .filter(cell -> layout.field().contains(layout.centre(cell)))
                    .forEach(cell -> pen.surface()
                            .rectangle(
                                    layout.box(cell).inset(1),
                                    0,
                                    Style.line(Colours.inkOn(colours.applyAsInt(cell)), 1)));
        }
    }

    private void drawExit(int cell, Box box) {
        int fill = colours.applyAsInt(cell);
        int ink = Colours.inkOn(fill);
        pen.surface().rectangle(box, box.width() * 0.12, Style.fill(fill).outlined(ink, Math.max(1, box.width() / 36)));
        pen.textWithin(
                Rewards.signed(step.world().payoff(cell)),
                box.centre(),
                Lettering.centred(Math.max(10, box.width() * 0.4), ink).inBold(),
                box.width() * 0.84);
        // Before the first sweep an exit's value is 0 and not its payoff. Backups use the value, so it is noted.
        if (box.width() >= SMALLEST_NOTED_EXIT
                && step.step() == 0
                && !step.world().rules().paysOnEntering()
                && step.world().payoff(cell) != 0) {
            pen.surface()
                    .text(
                            "value 0",
                            box.centre().plus(0, box.height() * 0.33),
                            Lettering.centred(box.width() * 0.15, ink));
        }
    }

    private void drawGround(int cell) {
        byte content = layout.grid().content(cell);
        if (content == Grid.WATER
                || (content > Grid.OPEN && step.world().puzzle().usesTerrain())) {
            double size = Math.max(9, layout.size() * 0.12);
            Box box = layout.box(cell);
            pen.surface()
                    .text(
                            content == Grid.WATER ? "~" : "×" + content,
                            new Spot(box.right() - size * 0.4, box.y() + size * 0.9),
                            Lettering.right(size, Colours.inkOn(colours.applyAsInt(cell))));
        }
    }
}
