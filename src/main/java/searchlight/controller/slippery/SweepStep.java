package searchlight.controller.slippery;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import searchlight.controller.step.CodeLine;
import searchlight.controller.step.RunStep;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;
import searchlight.model.trace.Trace;

/**
 * One step on a slippery grid.
 *
 * @param part the fine step, from 1; or 0 once the step is complete
 * @param table what the step makes
 * @param unreached the table of the cells that a fine step has not come to
 * @param strides how many moves of its walk the robot has made or is making
 */
public record SweepStep(Sweeps sweeps, int step, int part, SweepTable table, SweepTable unreached, int strides)
        implements RunStep {
    public SlipWorld world() {
        return sweeps.world();
    }

    public boolean isLast() {
        return step == sweeps.stepCount() && part == 0;
    }

    /** The cell that a fine step is at, or {@link Trace#NONE}. */
    public int currentCell() {
        return part == 0 || sweeps.isEvaluation(step) ? Trace.NONE : world().mover(part - 1);
    }

    /** The table that the cell's value and arrow are read from. */
    public SweepTable tableOf(int cell) {
        int current = currentCell();
        return current != Trace.NONE && cell > current && !world().isExit(cell) ? unreached : table;
    }

    /** The cells that the arrows lead through from the start, from the last sweep until the robot sets out. */
    public Set<Integer> route() {
        return isLast() && strides == 0 ? sweeps.robot().map(Robot::route).orElse(Set.of()) : Set.of();
    }

    /** The backup of the cell that a fine step is at, or else of the first of these. */
    public Optional<Backup> backup(int[] selected) {
        return IntStream.concat(IntStream.of(currentCell()), Arrays.stream(selected))
                .filter(cell -> cell != Trace.NONE)
                .mapToObj(cell -> new Backup(this, cell))
                .findFirst();
    }

    /** How many sweeps have been made or begun. */
    public int sweepsMade() {
        return part > 0 && sweeps.isEvaluation(step)
                ? sweeps.log().sweepsAfter(step - 1) + part
                : sweeps.log().sweepsAfter(step);
    }

    @Override
    public String sentence() {
        return SweepSentence.of(this);
    }

    @Override
    public boolean tellsEnding() {
        return true;
    }

    @Override
    public Optional<String> readout(int place) {
        if (world().isExit(place)) {
            return Optional.of("exit that pays " + Rewards.signed(world().payoff(place)));
        }
        int arrow = tableOf(place).arrow(place);
        return Optional.of("value " + Rewards.text(tableOf(place).value(place))
                + (arrow == SweepTable.NO_MOVE
                        ? ""
                        : ", " + Direction.ofAction(arrow).word()));
    }

    @Override
    public String position() {
        String whole;
        if (sweeps.method() != SlipMethod.POLICY_ITERATION) {
            whole = "Sweep " + Words.number(step) + " of " + Words.number(sweeps.stepCount());
        } else if (step == 0) {
            whole = "The first policy";
        } else {
            whole = "Round " + Words.number((step + 1L) / 2) + " of " + Words.number((sweeps.stepCount() + 1L) / 2)
                    + (sweeps.isEvaluation(step) ? ": evaluation" : ": improvement");
        }
        if (part == 0) {
            return whole;
        }
        return whole
                + (sweeps.isEvaluation(step)
                        ? "  ·  sweep " + Words.number(part) + " of "
                                + Words.number(sweeps.log().sweepsIn(step))
                        : "  ·  cell " + Words.number(part) + " of " + Words.number(world().moverCount()));
    }

    @Override
    public List<CodeLine> code() {
        return SweepCode.of(this);
    }

    @Override
    public boolean hasFineSteps() {
        return true;
    }
}
