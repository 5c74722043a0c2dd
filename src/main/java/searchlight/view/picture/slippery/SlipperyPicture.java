package searchlight.view.picture.slippery;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.Grid;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipRules;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.grid.GridBoard;
import searchlight.view.picture.grid.GridLayout;
import searchlight.view.picture.grid.GridRoutes;

/** A slippery grid: each cell's value and arrow or its four Q-values, the exits, and the robot's walk. */
public final class SlipperyPicture extends GridBoard {
    private static final double SMALLEST_BADGED_CELL = 34;

    /** Room for four Q-values that read from the back row. */
    private static final double LARGEST_CELL = 170;

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        Grid grid = layout.grid();
        SweepStep step = frame.step() instanceof SweepStep swept ? swept : null;
        RewardScale scale = step == null ? new RewardScale(0, 0) : scale(step);
        return cell -> {
            if (!grid.isOpen(cell)) {
                return palette.colour(Role.WALL);
            }
            if (step != null && step.world().isExit(cell)) {
                return scale.exitColour(palette, step.world().payoff(cell));
            }
            if (step != null && frame.shows(Layer.HEATMAP)) {
                double value = step.tableOf(cell).value(cell);
                return Double.isInfinite(value) ? palette.colour(Role.UNREACHABLE) : scale.colour(palette, value);
            }
            return palette.colour(Role.OPEN);
        };
    }

    @Override
    protected void drawMarks(Pen pen, GridLayout layout, Frame frame) {
        if (!(frame.step() instanceof SweepStep step)) {
            drawStart(pen, layout, frame);
            return;
        }
        IntUnaryOperator colours = cellColours(pen.palette(), layout, frame);
        RobotMarks robot = new RobotMarks(pen, layout, step, frame.moves());
        if (frame.shows(Layer.PATH)) {
            robot.drawTrail();
        }
        Set<Integer> route = frame.shows(Layer.PATH) ? step.route() : Set.of();
        if (layout.size() < ValueMarks.SMALLEST_ARROWED_CELL) {
            GridRoutes.draw(
                    pen,
                    layout,
                    route.stream().mapToInt(Integer::intValue).toArray(),
                    Style.line(pen.colour(Role.PATH), GridRoutes.width(layout)));
        }
        new ExitMarks(pen, layout, step, colours).draw();
        if (frame.shows(Layer.Q_VALUES) && step.strides() == 0 && layout.size() >= QTriangles.SMALLEST_CELL) {
            new QTriangles(pen, layout, frame, step, scale(step), route).draw();
        } else {
            new ValueMarks(pen, layout, frame, step, colours, route).draw();
        }
        drawStart(pen, layout, frame);
        if (step.currentCell() != Trace.NONE) {
            double width = Math.max(2.5, Math.min(5, layout.size() / 9));
            pen.surface()
                    .rectangle(
                            layout.box(step.currentCell()).inset(width / 2),
                            2,
                            Style.line(pen.colour(Role.CURRENT), width));
        }
        robot.drawRobot();
    }

    /** The selected cell's chances, unless Q-values or a fine step's old values have taken their room. */
    @Override
    protected void drawOverFocus(Pen pen, GridLayout layout, Frame frame) {
        if (frame.step() instanceof SweepStep step
                && step.strides() == 0
                && step.part() == 0
                && frame.shows(Layer.ARROWS)
                && !frame.shows(Layer.Q_VALUES)
                && !frame.prompt().hidesOrder()) {
            step.backup(frame.places(frame.selected())).ifPresent(backup -> OutcomeChances.draw(pen, layout, backup));
        }
    }

    @Override
    protected double largestCell() {
        return LARGEST_CELL;
    }

    /** In a corner where there is room, so that the start's value can be read. */
    private static void drawStart(Pen pen, GridLayout layout, Frame frame) {
        boolean badge = layout.size() >= SMALLEST_BADGED_CELL;
        double radius = badge ? Math.max(7, layout.size() * 0.11) : layout.markerRadius();
        double shift = badge ? radius * 1.3 - layout.size() / 2 : 0;
        frame.puzzle()
                .places()
                .starts()
                .forEach(start -> pen.start(layout.centre(start).plus(shift, shift), radius));
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        if (!(frame.step() instanceof SweepStep step)) {
            return List.of();
        }
        SlipRules rules = step.world().rules();
        List<LegendKey> keys = new ArrayList<>();
        if (frame.shows(Layer.HEATMAP)) {
            keys.add(scale(step).legendKey());
        }
        keys.add(LegendKey.of(
                rules.success() == 1
                        ? "No slipping"
                        : Rewards.chance(rules.success()) + " as meant, " + Rewards.chance(rules.slip())
                                + "\u00a0each\u00a0side",
                SlipperyPicture::slipSample));
        keys.add(LegendKey.note("Reward " + (rules.reward() == null ? "−cost" : Rewards.given(rules.reward()))));
        keys.add(LegendKey.note("Discount " + Rewards.chance(rules.discount())));
        if (rules.crash() != null) {
            keys.add(LegendKey.note("Crash " + Rewards.given(rules.crash())));
        }
        keys.add(LegendKey.of(rules.paysOnEntering() ? "Exit, pays on entering" : "Exit", ExitMarks::sample));
        if (frame.shows(Layer.PATH)
                && frame.shows(Layer.ARROWS)
                && step.sweeps().method() != SlipMethod.RANDOM_POLICY) {
            keys.add(LegendKey.line("If nothing slips", Role.PATH, false)
                    .when(!step.route().isEmpty()));
        }
        if (frame.shows(Layer.PATH) && rules.success() < 1) {
            keys.add(LegendKey.line("A slip", Role.WARNING, true).when(step.strides() > 0));
        }
        if (step.sweeps().method() == SlipMethod.POLICY_ITERATION) {
            keys.add(LegendKey.of(
                            "Arrow turned",
                            (pen, box) -> pen.surface()
                                    .rectangle(
                                            box.inset(1),
                                            3,
                                            Style.line(pen.colour(Role.CURRENT), 2)
                                                    .withDashes()))
                    .when(step.sweeps().isImprovement(step.step()) && !frame.isSearchOver()));
        }
        if (step.sweeps().method() == SlipMethod.RANDOM_POLICY && frame.shows(Layer.ARROWS)) {
            keys.add(LegendKey.note("Arrows: best by these values"));
        }
        return keys;
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return List.of(Layer.HEATMAP, Layer.NUMBERS, Layer.ARROWS, Layer.EQUAL_ARROWS, Layer.Q_VALUES, Layer.PATH);
    }

    @Override
    public List<Heat> heats(Scene scene) {
        return List.of();
    }

    private static void slipSample(Pen pen, Box box) {
        Spot foot = new Spot(box.centreX(), box.bottom() - box.height() * 0.2);
        Style side = Style.line(pen.colour(Role.QUIET_INK), 1);
        pen.arrow(foot, new Spot(box.x() - 1, foot.y()), box.height() * 0.28, side);
        pen.arrow(foot, new Spot(box.right() + 1, foot.y()), box.height() * 0.28, side);
        pen.arrow(foot, new Spot(foot.x(), box.y() - 1), box.height() * 0.4, Style.line(pen.colour(Role.INK), 2));
    }

    private static RewardScale scale(SweepStep step) {
        return new RewardScale(step.sweeps().least(), step.sweeps().most());
    }

    @Override
    public boolean hasNumbersOfItsOwn() {
        return true;
    }
}
