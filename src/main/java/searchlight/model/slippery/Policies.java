package searchlight.model.slippery;

import java.util.Arrays;

/** Chooses an arrow for each cell. A policy is a move for each cell. */
final class Policies {
    /** Moves closer than this share of their size differ only by rounding. */
    private static final double ROUNDING = 1e-11;

    private Policies() {}

    /** The moves that are best by a table, as a bit for each. */
    static int bestMoves(SlipWorld world, double[] table, int cell) {
        return movesNearBest(world, table, cell, 0);
    }

    /** The first of a set of moves, in move order. */
    static int first(SlipWorld world, int moves) {
        for (int move : world.order()) {
            if (ExitDistances.includes(moves, move)) {
                return move;
            }
        }
        return world.order()[0];
    }

    /** The first best move of each cell; but where that would never finish, a move that ties with it and does. */
    static byte[] best(SlipWorld world, double[] table) {
        byte[] policy = new byte[world.grid().cellCount()];
        for (int cell : world.movers()) {
            policy[cell] = (byte) first(world, bestMoves(world, table, cell));
        }
        byte[] allowed = only(policy);
        ExitDistances ends = new ExitDistances(world, allowed);
        int[] stuck = Arrays.stream(world.movers())
                .filter(cell -> !ends.reaches(cell))
                .toArray();
        for (int cell : stuck) {
            allowed[cell] = (byte) movesNearBest(world, table, cell, Sweeps.TOLERANCE);
        }
        return stuck.length == 0 ? policy : headingForEnds(world, allowed, policy);
    }

    /** Policy iteration's first policy. It heads for the nearest exit, so that its values are finite even with no discount. */
    static byte[] opening(SlipWorld world, EndlessCells endless) {
        byte[] policy = new byte[world.grid().cellCount()];
        Arrays.fill(policy, (byte) world.order()[0]);
        headingForEnds(world, endless.safeMoves(), policy);
        // Where waiting is free, start by waiting wherever that is possible. Improvement would never choose it later,
        // since a move that stays put only ties with the cell's current value.
        if (world.rules().isWaitingFree()) {
            byte[] staying = EndlessCells.stayingMoves(world);
            Arrays.stream(world.movers())
                    .filter(cell -> staying[cell] != 0)
                    .forEach(cell -> policy[cell] = (byte) first(world, staying[cell]));
        }
        return policy;
    }

    /** An arrow turns only for a real gain, or ties could go round for ever. */
    static byte[] improved(SlipWorld world, double[] table, byte[] policy, double leastGain) {
        byte[] better = policy.clone();
        for (int cell : world.movers()) {
            if (world.bestQ(table, cell) - world.q(table, cell, policy[cell]) > leastGain) {
                better[cell] = (byte) first(world, bestMoves(world, table, cell));
            }
        }
        return better;
    }

    /** The policy as sets of one move. */
    static byte[] only(byte[] policy) {
        byte[] allowed = new byte[policy.length];
        for (int cell = 0; cell < policy.length; cell++) {
            allowed[cell] = (byte) (1 << policy[cell]);
        }
        return allowed;
    }

    private static byte[] headingForEnds(SlipWorld world, byte[] allowed, byte[] policy) {
        ExitDistances ends = new ExitDistances(world, allowed);
        Arrays.stream(world.movers())
                .filter(ends::reaches)
                .forEach(cell -> policy[cell] = (byte) ends.nearingMove(cell));
        return policy;
    }

    private static int movesNearBest(SlipWorld world, double[] table, int cell, double slack) {
        double best = world.bestQ(table, cell);
        double least = Double.isInfinite(best) ? best : best - Math.max(slack, ROUNDING * Math.abs(best));
        int moves = 0;
        for (int move = 0; move < SlipWorld.MOVES; move++) {
            moves |= world.q(table, cell, move) >= least ? 1 << move : 0;
        }
        return moves;
    }
}
