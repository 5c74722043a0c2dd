package searchlight.model.slippery;

import java.util.Arrays;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** Says how a run of sweeps ended. */
public final class SweepOutcome {
    private SweepOutcome() {}

    public static String sentence(Sweeps sweeps) {
        return sweeps.isUnbounded() ? warning(sweeps) : (result(sweeps) + " " + warning(sweeps)).strip();
    }

    /** How far it got, and how the robot did. */
    public static String result(Sweeps sweeps) {
        return sweeps.isUnbounded() ? "The values do not converge." : (ending(sweeps) + " " + trial(sweeps)).strip();
    }

    /** Why some values cannot be taken as they stand; empty if all can. */
    public static String warning(Sweeps sweeps) {
        EndlessCells endless = sweeps.endless();
        if (endless.count() == 0) {
            return sweeps.ending() == Sweeps.Ending.CONVERGED ? sweeps.note() : "";
        }
        String where = "Values grow without end in " + Words.count(endless.count(), "cell")
                + (endless.count() == 1 ? ", " : ", such as ")
                + sweeps.world().grid().cellName(endless.first()) + ": there is no discount, ";
        if (!endless.isRising()) {
            return where
                    + "every move costs something, and from there the robot may never reach an exit. Add an exit, or set the discount below 1.";
        }
        return where + "and every move earns a positive reward, so the robot "
                + (sweeps.method() == SlipMethod.RANDOM_POLICY
                        ? "earns for ever where it can reach no exit"
                        : "does best never to take an exit")
                + ". Make the reward negative, or set the discount below 1.";
    }

    private static String ending(Sweeps sweeps) {
        SweepLog log = sweeps.log();
        String count = Words.count(log.sweeps(), "sweep");
        String moving =
                log.sweeps() == 0 ? "" : " The last moved a value by " + Rewards.change(log.change(log.sweeps())) + ".";
        return switch (sweeps.ending()) {
            case CONVERGED ->
                sweeps.method() == SlipMethod.POLICY_ITERATION
                        ? "No arrow can be improved after " + Words.count(log.steps() / 2, "round") + " (" + count
                                + "), so this policy is the best." + settledTies(sweeps)
                        : "Converged after " + count + ", to within " + Numbers.plain(Sweeps.TOLERANCE) + ".";
            case AS_ASKED -> "Stopped after " + count + ", as asked." + moving;
            case LIMIT -> "The table has not converged after " + count + "." + moving + " " + sweeps.note();
        };
    }

    /** With its standard error, as in "0.626 ± 0.016". */
    public static String meanReturn(Robot robot) {
        return Rewards.text(robot.meanReturn()) + " ± " + Rewards.text(robot.standardError());
    }

    private static String trial(Sweeps sweeps) {
        return sweeps.robot()
                .map(robot ->
                        "The start is worth " + Rewards.text(sweeps.answer().value(robot.start())) + "; "
                                + Words.count(Robot.RUNS, "run") + " of the robot have a mean return of "
                                + meanReturn(robot) + "."
                                + (robot.canFinish() ? "" : " It never takes an exit.") + cutOff(robot))
                .orElse("");
    }

    /** Empty if every run was followed for as long as its rewards counted. */
    public static String cutOff(Robot robot) {
        return robot.cutOff() == 0
                ? ""
                : " " + Words.number(robot.cutOff()) + " of the runs were cut off at "
                        + Words.count(Robot.MOST_MOVES, "move") + ", and given the table's value for the rest.";
    }

    private static String settledTies(Sweeps sweeps) {
        long turned = Arrays.stream(sweeps.world().movers())
                .filter(sweeps.answer()::isTurned)
                .count();
        return turned == 0 ? "" : " Settling ties turned " + Words.count(turned, "arrow") + ".";
    }
}
