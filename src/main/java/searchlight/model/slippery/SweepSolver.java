package searchlight.model.slippery;

import java.util.Arrays;
import searchlight.model.option.Words;
import searchlight.model.run.Budget;

/**
 * Value iteration, policy iteration and the evaluation of the random policy. Each sweep takes time in line with the
 * cells, and memory does not grow with the sweeps but for one number each. It stops at {@link
 * SlipperyPuzzle#MOST_SWEEPS}, or when its budget is spent.
 */
final class SweepSolver {
    /** Enough for a class to see endless values grow. */
    private static final int LEAST_ENDLESS_SWEEPS = 10;

    private static final int CELLS_BETWEEN_BUDGET_CHECKS = 50_000;

    private static final String CORRECTED =
            "With no discount and no reward, waiting kept an early guess alive that no policy collects, so the last table is policy iteration's, which is true.";

    private final SlipWorld world;
    private final SlipMethod method;
    private final Budget budget;
    private final EndlessCells endless;
    private final Sweeper sweeper;
    private final SweepLog log;
    private final Convergence convergence;
    private final int mostSweeps;
    private final int leastSweeps;

    SweepSolver(SlipWorld world, SlipMethod method, Budget budget) {
        this.world = world;
        this.method = method;
        this.budget = budget;
        endless = new EndlessCells(world, method);
        byte[] policy = method == SlipMethod.POLICY_ITERATION ? Policies.opening(world, endless) : SweepTable.GREEDY;
        sweeper = new Sweeper(world, method, endless, world.zeros(), policy);
        log = new SweepLog(sweeper, budget);
        convergence = new Convergence(world, method, endless);
        int asked = world.puzzle().sweeps();
        boolean limited = asked != SlipperyPuzzle.UNTIL_CONVERGED;
        mostSweeps = limited ? asked : SlipperyPuzzle.MOST_SWEEPS;
        // A user who asks for a number of sweeps wants to see endless values after that many, so all are made.
        leastSweeps = endless.count() == 0 ? 0 : limited ? Integer.MAX_VALUE : LEAST_ENDLESS_SWEEPS;
    }

    Sweeps solve() {
        boolean converged = method == SlipMethod.POLICY_ITERATION ? iteratePolicy() : iterateValues();
        Sweeps.Ending ending = converged
                ? Sweeps.Ending.CONVERGED
                : log.sweeps() == world.puzzle().sweeps() ? Sweeps.Ending.AS_ASKED : Sweeps.Ending.LIMIT;
        String limit = budget.isStopped()
                ? budget.explanation()
                : "Stopped at the limit of " + Words.count(mostSweeps, "sweep") + ".";
        SweepTable answer = sweeper.answer(converged);
        if (converged && !isEarnedByPolicy(answer)) {
            Sweeps byPolicies = new SweepSolver(world, SlipMethod.POLICY_ITERATION, budget).solve();
            return new Sweeps(
                    world,
                    method,
                    endless,
                    log,
                    byPolicies.answer(),
                    byPolicies.ending(),
                    byPolicies.ending() == Sweeps.Ending.CONVERGED ? CORRECTED : byPolicies.note());
        }
        return new Sweeps(world, method, endless, log, answer, ending, ending == Sweeps.Ending.LIMIT ? limit : "");
    }

    /**
     * Whether the policy really earns the table's values. Where waiting is free, value iteration can keep a value from
     * an early sweep that is too high, by an arrow that waits for ever and so never collects it.
     */
    private boolean isEarnedByPolicy(SweepTable answer) {
        if (method != SlipMethod.VALUE_ITERATION || !world.rules().isWaitingFree()) {
            return true;
        }
        ExitDistances ends = new ExitDistances(world, Policies.only(answer.policy()));
        return Arrays.stream(world.movers())
                .allMatch(cell -> ends.reaches(cell) || answer.value(cell) <= Sweeps.TOLERANCE);
    }

    private boolean iterateValues() {
        while (maySweep()) {
            boolean settled = sweep();
            log.endSweeps();
            if (settled) {
                return true;
            }
        }
        return false;
    }

    private boolean iteratePolicy() {
        while (maySweep()) {
            boolean settled;
            do {
                settled = sweep();
            } while (!settled && maySweep());
            log.endSweeps();
            if (!settled) {
                return false;
            }
            int turned = sweeper.improve(convergence.smallEnough());
            log.addImprovement(sweeper, turned, convergence.smallEnough());
            if (turned == 0) {
                return true;
            }
        }
        return false;
    }

    private boolean sweep() {
        double change = sweeper.sweep();
        log.addSweep(sweeper);
        return log.sweeps() >= leastSweeps && convergence.isReached(sweeper, change, () -> !budget.isSpent(0));
    }

    private boolean maySweep() {
        boolean checks =
                log.sweeps() % (1 + CELLS_BETWEEN_BUDGET_CHECKS / world.grid().cellCount()) == 0;
        return log.sweeps() < mostSweeps && !budget.isStopped() && !(checks && budget.isSpent(0));
    }
}
