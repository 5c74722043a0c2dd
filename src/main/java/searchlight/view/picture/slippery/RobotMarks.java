package searchlight.view.picture.slippery;

import java.util.List;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipWorld;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/**
 * Draws the robot on its walk, with its trail.
 *
 * @param moves how far it has walked, in between two moves while it glides
 */
record RobotMarks(Pen pen, GridLayout layout, SweepStep step, double moves) {
    /** How far towards a wall the robot gets, in cells. */
    private static final double BUMP = 0.26;

    private static final double SMALLEST_TAGGED_CELL = 30;

    /** The moves that went as meant are solid, and the slips dashed. */
    void drawTrail() {
        double width = Math.max(2, Math.min(8, layout.size() * 0.06));
        for (int index = 0; index < step.strides(); index++) {
            Robot.Stride stride = walk().get(index);
            Style line = stride.way() == stride.move()
                    ? Style.line(pen.colour(Role.CURRENT), width)
                    : Style.line(pen.colour(Role.WARNING), width).withDashes();
            if (layout.size() >= SMALLEST_TAGGED_CELL) {
                drawStride(stride, line);
            } else {
                pen.surface()
                        .line(
                                layout.centre(stride.from()),
                                index == step.strides() - 1 ? position() : farthest(stride),
                                line);
            }
        }
    }

    /** Between the policy's arrows, and on its own side of the way, so that a move back does not hide it. */
    private void drawStride(Robot.Stride stride, Style line) {
        double size = layout.size();
        Spot lane = ValueMarks.along(layout.centre(stride.from()), (stride.way() + 3) % SlipWorld.MOVES, size * 0.09);
        pen.casedArrow(
                ValueMarks.along(lane, stride.way(), size * 0.2),
                ValueMarks.along(
                        lane,
                        stride.way(),
                        size * (isBlocked(stride) ? 0.48 : step.world().isExit(stride.landing()) ? 0.56 : 0.78)),
                line.width() * 2.6,
                line);
    }

    private static boolean isBlocked(Robot.Stride stride) {
        return stride.landing() == SlipWorld.CRASHED || stride.landing() == stride.from();
    }

    void drawRobot() {
        if (step.strides() == 0) {
            return;
        }
        Robot.Stride stride = walk().get(step.strides() - 1);
        boolean slipped = stride.way() != stride.move();
        double radius = Math.max(6, layout.size() * 0.24);
        Spot at = position();
        int colour = pen.colour(slipped ? Role.WARNING : Role.CURRENT);
        int face = pen.colour(Role.BACKGROUND);
        if (stride.landing() != SlipWorld.CRASHED && step.world().isExit(stride.landing()) && moves >= step.strides()) {
            // Round the exit, since the robot would hide its payoff.
            pen.surface()
                    .circle(
                            at,
                            Math.max(radius * 1.5, layout.markerRadius()),
                            Style.line(colour, Math.max(2.5, radius / 5)));
            return;
        }
        pen.disc(at, radius, colour, "");
        // It faces the way that it meant to go, so a slip is seen as sliding sideways.
        pen.arrow(
                ValueMarks.along(at, stride.move(), -radius * 0.55),
                ValueMarks.along(at, stride.move(), radius * 0.65),
                radius * 0.6,
                Style.line(face, radius * 0.18));
        String event = stride.landing() == SlipWorld.CRASHED
                ? "crashed"
                : slipped ? "slipped" : stride.landing() == stride.from() ? "bumped" : "";
        if (!event.isEmpty() && layout.size() >= SMALLEST_TAGGED_CELL) {
            double size = Math.max(10, layout.size() * 0.11);
            // The first row has the ruler above it, and often the start's badge.
            boolean nearTop = at.y() < layout.y(1);
            pen.tag(event, at.plus(0, (nearTop ? 1 : -1) * (radius + size)), size, colour);
        }
    }

    private Spot position() {
        Robot.Stride stride = walk().get(step.strides() - 1);
        double share = Math.min(1, moves - (step.strides() - 1));
        boolean returns = stride.landing() == stride.from();
        return layout.centre(stride.from()).towards(farthest(stride), returns ? 1 - Math.abs(2 * share - 1) : share);
    }

    private Spot farthest(Robot.Stride stride) {

        return ValueMarks.along(
                layout.centre(stride.from()), stride.way(), layout.size() * (isBlocked(stride) ? BUMP : 1));
    }

    private List<Robot.Stride> walk() {
        return step.sweeps().robot().orElseThrow().walk();
    }
}
