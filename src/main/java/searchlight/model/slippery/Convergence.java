package searchlight.model.slippery;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Says when a table is within {@link Sweeps#TOLERANCE} of its limit. A small last change does not show that: every move
 * still to come adds it again, so the error is at most the last change times the number of moves that a run lasts, each
 * counted at its discount. With a discount of 0.999 that number is 1,000.
 */
final class Convergence {
    /** A change this small beside the largest value is the rounding of the arithmetic, and sweeps cannot reduce it. */
    private static final double ROUNDING = 1e-15;

    private final SlipWorld world;
    private final SlipMethod method;
    private final EndlessCells endless;
    private double smallEnough = Sweeps.TOLERANCE;

    Convergence(SlipWorld world, SlipMethod method, EndlessCells endless) {
        this.world = world;
        this.method = method;
        this.endless = endless;
    }

    /** The change or gain in one move that could add up to the tolerance, as last worked out. */
    double smallEnough() {
        return smallEnough;
    }

    /** {@code change} is the most that the sweeper's last sweep moved a value. */
    boolean isReached(Sweeper sweeper, double change, BooleanSupplier mayGoOn) {
        if (change >= smallEnough) {
            return false;
        }
        double largest = Arrays.stream(sweeper.values()).map(Math::abs).max().orElse(0);
        double discount = world.rules().discount();
        double moves = discount < 1 ? 1 / (1 - discount) : change == 0 ? 1 : movesToFinish(sweeper, mayGoOn);
        smallEnough = Math.max(Sweeps.TOLERANCE / moves, ROUNDING * largest);
        return change < smallEnough;
    }

    /**
     * With no discount, a bound on the mean length of a run under the table's policy. If from every cell at most half the
     * runs outlast k moves, the mean is at most 2k. Cells that never finish do not count: their values are endless, or
     * they earn nothing.
     */
    private double movesToFinish(Sweeper sweeper, BooleanSupplier mayGoOn) {
        byte[] policy = method == SlipMethod.POLICY_ITERATION
                ? sweeper.policy()
                : Policies.best(world, endless.atLimit(sweeper.values()));
        boolean atRandom = method == SlipMethod.RANDOM_POLICY;
        ExitDistances ends = new ExitDistances(world, atRandom ? ExitDistances.allMoves(world) : Policies.only(policy));
        int[] finishing = Arrays.stream(world.movers())
                .filter(cell -> ends.reaches(cell) && !endless.contains(cell))
                .toArray();
        double[] going = world.zeros(); // by cell: the chance that a run from there has not ended yet
        double[] next = world.zeros();
        Arrays.stream(finishing).forEach(cell -> next[cell] = 1);
        double most = 1;
        int moves = 0;
        for (; most > 0.5; moves++) {
            if (!mayGoOn.getAsBoolean()) {
                return Double.POSITIVE_INFINITY;
            }
            System.arraycopy(next, 0, going, 0, going.length);
            most = 0;
            for (int cell : finishing) {
                next[cell] = 0;
                for (int way = 0; way < SlipWorld.MOVES; way++) {
                    int landing = world.landing(cell, way);
                    double chance = atRandom ? 1.0 / SlipWorld.MOVES : world.chance(policy[cell], way);
                    next[cell] += landing == SlipWorld.CRASHED ? 0 : chance * going[landing];
                }
                most = Math.max(most, next[cell]);
            }
        }
        return moves / (1 - most);
    }
}
