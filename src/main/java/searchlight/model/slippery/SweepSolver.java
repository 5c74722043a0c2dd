package searchlight.model.slippery;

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

    private final SlipWorld world;
    private final SlipMethod method;
    private final Budget budget;
    private final EndlessCells endless;
    private final Sweeper sweeper;
    private final SweepLog log;
    private final int mostSweeps;
    private final int leastSweeps;

    SweepSolver(SlipWorld world, SlipMethod method, Budget budget) {
        this.world = world;
        this.method = method;
        this.budget = budget;
        endless = new EndlessCells(world, method);
        byte[] policy = method == SlipMethod.POLICY_ITERATION ? Policies.opening(world, endless) : SweepTable.GREEDY;
        sweeper = new Sweeper(world, method, endless, world.zeros(), policy);
        log = new SweepLog(sweeper);
        int asked = world.puzzle().sweeps();
        boolean limited = asked != SlipperyPuzzle.UNTIL_CONVERGED;
        mostSweeps = limited ? asked : SlipperyPuzzle.MOST_SWEEPS;
        // Someone who asks for so many sweeps wants endless values as they are then, and not their limit.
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
        return new Sweeps(world, method, endless, log, sweeper.answer(converged), ending, limit);
    }

    private boolean iterateValues() {
        while (maySweep()) {
            boolean settled = sweep();
            log.endStep(sweeper, 0);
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
            log.endStep(sweeper, 0);
            if (!settled) {
                return false;
            }
            int turned = sweeper.improve();
            log.endStep(sweeper, turned);
            if (turned == 0) {
                return true;
            }
        }
        return false;
    }

    private boolean sweep() {
        double change = sweeper.sweep();
        log.addSweep(sweeper.largestChange());
        return change < Sweeps.TOLERANCE && log.sweeps() >= leastSweeps;
    }

    private boolean maySweep() {
        boolean checks =
                log.sweeps() % (1 + CELLS_BETWEEN_BUDGET_CHECKS / world.grid().cellCount()) == 0;
        return log.sweeps() < mostSweeps && !budget.isStopped() && !(checks && budget.isSpent(0));
    }
}
