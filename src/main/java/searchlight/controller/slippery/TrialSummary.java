package searchlight.controller.slippery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SweepOutcome;
import searchlight.model.slippery.Sweeps;

/** How the robot's thousand runs went, beside what the table promises. */
public record TrialSummary(String meanReturn, String startValue, String endings) {
    private static final int MOST_PAYOFFS = 4;

    public static Optional<TrialSummary> of(Sweeps sweeps) {
        return sweeps.robot()
                .map(robot -> new TrialSummary(
                        SweepOutcome.meanReturn(robot),
                        Rewards.text(sweeps.answer().value(robot.start())),
                        endings(robot)));
    }

    /** Why there is no robot. */
    public static String whyNone(Sweeps sweeps) {
        if (sweeps.world().puzzle().starts().isEmpty()) {
            return "Place a start, and a robot will try the policy.";
        }
        return sweeps.ending() == Sweeps.Ending.CONVERGED
                ? "The start has no arrow for a robot to follow."
                : "The robot sets out once the values have converged.";
    }

    private static String endings(Robot robot) {
        List<String> parts = new ArrayList<>();
        int exited =
                robot.exitsTaken().values().stream().mapToInt(Integer::intValue).sum();
        if (robot.exitsTaken().size() > MOST_PAYOFFS) {
            parts.add(Words.number(exited) + " took an exit");
        } else {
            robot.exitsTaken()
                    .forEach((payoff, runs) -> parts.add(Words.number(runs) + " ended at " + Rewards.signed(payoff)));
        }
        if (robot.crashes() > 0) {
            parts.add(Words.number(robot.crashes()) + " crashed");
        }
        int going = Robot.RUNS - exited - robot.crashes();
        if (going > 0) {
            parts.add(Words.number(going) + " had not finished");
        }
        return Words.list(parts, "and") + "." + SweepOutcome.cutOff(robot);
    }
}
