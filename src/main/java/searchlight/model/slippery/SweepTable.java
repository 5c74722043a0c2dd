package searchlight.model.slippery;

/** The values and arrows after one step, with the table that they were made from. Immutable. */
public final class SweepTable {
    /** For a cell that has no arrow. */
    public static final int NO_MOVE = -1;

    /** In place of a policy, where the arrows follow from the values. */
    static final byte[] GREEDY = new byte[0];

    private final SlipWorld world;
    private final double[] values;
    private final double[] basis;
    private final byte[] policy;
    private final byte[] earlierPolicy;
    private final boolean blank;

    /** {@code blank} says that no sweep has been made. */
    SweepTable(SlipWorld world, double[] values, double[] basis, byte[] policy, byte[] earlierPolicy, boolean blank) {
        this.blank = blank;
        this.world = world;
        this.values = values;
        this.basis = basis;
        this.policy = policy;
        this.earlierPolicy = earlierPolicy;
    }

    /** Infinite for an endless cell in a converged table. */
    public double value(int cell) {
        return values[cell];
    }

    /** The cell's value in the table that this one was made from. */
    public double oldValue(int cell) {
        return basis[cell];
    }

    /** What the move is worth by the old table. The cell must have moves. */
    public double q(int cell, int move) {
        return blank ? 0 : world.q(basis, cell, move);
    }

    /** What going this way is worth by the old table, were it sure. */
    public double worth(int cell, int way) {
        return world.worth(basis, cell, way);
    }

    public boolean isBest(int cell, int move) {
        return ExitDistances.includes(Policies.bestMoves(world, basis, cell), move);
    }

    /**
     * The cell's move. Until the last sweep, a cell whose four moves tie has none, since no payoff has spread to it.
     */
    public int arrow(int cell) {
        if (!world.hasMoves(cell) || Double.isInfinite(values[cell])) {
            return NO_MOVE;
        }
        if (policy.length > 0) {
            return policy[cell];
        }
        int best = blank ? ExitDistances.ALL_MOVES : Policies.bestMoves(world, basis, cell);
        return best == ExitDistances.ALL_MOVES ? NO_MOVE : Policies.first(world, best);
    }

    /** The cell's move before this step, which only an improvement changes. */
    public int earlierArrow(int cell) {
        return policy.length == 0 || arrow(cell) == NO_MOVE ? arrow(cell) : earlierPolicy[cell];
    }

    public boolean isTurned(int cell) {
        return policy.length > 0 && arrow(cell) != earlierArrow(cell);
    }

    byte[] policy() {
        return policy;
    }
}
