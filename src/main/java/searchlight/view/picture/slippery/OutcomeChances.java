package searchlight.view.picture.slippery;

import searchlight.controller.slippery.Backup;
import searchlight.model.grid.Direction;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.picture.grid.GridLayout;

/** Writes the chance of each way that a cell's move can go on the side that it would cross. */
final class OutcomeChances {
    private static final double SMALLEST_CELL = 100;

    private OutcomeChances() {}

    static void draw(Pen pen, GridLayout layout, Backup backup) {
        SlipWorld world = backup.step().world();
        double size = layout.size();
        if (size < SMALLEST_CELL || world.rules().success() == 1) {
            return;
        }
        double textSize = size * 0.1;
        backup.decidingMove()
                .ifPresent(move -> world.ways(move).forEach(way -> {
                    // Past the edge of the map are the rulers, so there the tag moves inside and along.
                    boolean atEdge = layout.grid().neighbour(backup.cell(), Direction.ofAction(way)) == Trace.NONE;
                    Spot side = ValueMarks.along(layout.centre(backup.cell()), way, size * (atEdge ? 0.43 : 0.5));
                    boolean upright = Direction.ofAction(way).columnStep() == 0;
                    Spot spot = upright
                            ? side.plus(size * 0.36, 0)
                            : side.plus(atEdge ? -Direction.ofAction(way).columnStep() * size * 0.06 : 0, size * 0.05);
                    pen.tag(Rewards.chance(world.chance(move, way)), spot, textSize, pen.colour(Role.INK));
                }));
    }
}
