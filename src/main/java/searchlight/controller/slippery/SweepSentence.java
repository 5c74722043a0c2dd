package searchlight.controller.slippery;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepOutcome;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;
import searchlight.model.trace.Trace;

/** Says what a step on a slippery grid did. */
final class SweepSentence {
    private SweepSentence() {}

    static String of(SweepStep step) {
        Sweeps sweeps = step.sweeps();
        if (step.strides() > 0) {
            return stride(step);
        }
        if (step.isLast()) {
            return SweepOutcome.sentence(sweeps);
        }
        if (step.step() == 0) {
            return opening(sweeps);
        }
        if (step.currentCell() != Trace.NONE) {
            return new Backup(step, step.currentCell()).sentence();
        }
        if (sweeps.isImprovement(step.step())) {
            return improvement(step);
        }
        if (!sweeps.isEvaluation(step.step())) {
            return "Sweep " + Words.number(step.step()) + changes(step);
        }
        return step.part() > 0
                ? "Sweep " + Words.number(step.part()) + " of this evaluation" + changes(step)
                : "Evaluation: with the arrows held still, "
                        + Words.count(sweeps.log().sweepsIn(step.step()), "sweep")
                        + " found what each cell is worth to a robot that follows them."
                        + sweeps.world().puzzle().starts().stream()
                                .map(start -> " The start is worth "
                                        + Rewards.text(step.table().value(start)) + ".")
                                .collect(joining());
    }

    private static String opening(Sweeps sweeps) {
        return switch (sweeps.method()) {
            case VALUE_ITERATION -> "Every value begins at 0. Each sweep gives a cell the worth of its best move.";
            case RANDOM_POLICY -> "Every value begins at 0. Each sweep gives a cell the mean worth of its four moves.";
            case POLICY_ITERATION ->
                sweeps.world().rules().isWaitingFree()
                        ? "Any first policy will do. This one keeps clear of the exits where it can."
                        : "Any first policy will do. This one heads for the nearest exit, whatever that pays.";
        };
    }

    private static String changes(SweepStep step) {
        SweepTable table = step.table();
        int changed = 0;
        int most = 0;
        double largest = 0;
        for (int cell = 0; cell < step.world().grid().cellCount(); cell++) {
            double change = Math.abs(table.value(cell) - table.oldValue(cell));
            changed += change > 0 ? 1 : 0;
            if (change > largest) {
                largest = change;
                most = cell;
            }
        }
        if (changed == 0) {
            return " changed nothing.";
        }
        String from = Rewards.text(table.oldValue(most));
        String to = Rewards.text(table.value(most));
        return " changed " + Words.count(changed, "value") + ". The largest change is " + Rewards.change(largest)
                + ", at " + step.world().grid().cellName(most)
                + (from.equals(to) ? "." : ": from " + from + " to " + to + ".");
    }

    private static String improvement(SweepStep step) {
        SweepTable table = step.table();
        int turned = step.sweeps().log().turned(step.step());
        int cell = IntStream.range(0, step.world().grid().cellCount())
                .filter(table::isTurned)
                .findFirst()
                .orElseThrow();
        return "Improvement: " + Words.count(turned, "arrow") + " turned to a better move. "
                + new Backup(step, cell).sentence();
    }

    private static String stride(SweepStep step) {
        SlipWorld world = step.world();
        Robot robot = step.sweeps().robot().orElseThrow();
        Robot.Stride stride = robot.walk().get(step.strides() - 1);
        String meant = Direction.ofAction(stride.move()).word();
        String went = stride.way() == stride.move()
                ? "went " + meant + " as meant"
                : "meant to go " + meant + ", but slipped "
                        + Direction.ofAction(stride.way()).word();
        String landed = stride.landing() == SlipWorld.CRASHED
                ? ", and crashed"
                : stride.landing() == stride.from()
                        ? ", and bumped into a wall"
                        : ", to " + (world.isExit(stride.landing()) ? "the exit " : "")
                                + world.grid().cellName(stride.landing());
        String total = robot.ends(stride)
                ? " This run returned " + Rewards.text(stride.total()) + ", and the start is worth "
                        + Rewards.text(step.table().value(robot.start())) + "."
                : " Return so far: " + Rewards.text(stride.total()) + "."
                        + (step.strides() == robot.walk().size() ? " The walk is cut off here." : "");
        return "Move " + Words.number(step.strides()) + ": the robot " + went + landed + "." + total;
    }
}
