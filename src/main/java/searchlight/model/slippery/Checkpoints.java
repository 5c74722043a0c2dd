package searchlight.model.slippery;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.run.Budget;

/** Tables kept at even intervals of work, within a share of the run's memory. When that is full, every other one is dropped. */
final class Checkpoints {
    /** A seek sweeps on from the nearest table that was kept, so more memory makes it quicker. */
    private static final double SHARE_OF_MEMORY = 0.2;

    private static final long MOST_BYTES = 512L << 20;
    private static final int MOST_TABLES = 1024;

    /** The table once a step has made this many of its sweeps. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Checkpoint(int step, int sweepsMade, double[] values, byte[] policy) {}

    private final List<Checkpoint> kept = new ArrayList<>();
    private final int room;
    private int spacing = 1;
    private int offers;

    Checkpoints(int cells, Budget budget) {
        double bytes = Math.min(MOST_BYTES, SHARE_OF_MEMORY * (double) budget.bytesLeft());
        room = (int) Math.max(2, Math.min(MOST_TABLES, bytes / (cells * (Double.BYTES + 1L))));
    }

    /** Offer the table of zeros, and then the table after every sweep and every improvement. */
    void offer(int step, int sweepsMade, Sweeper sweeper) {
        if (offers % spacing == 0 && kept.size() == room) {
            spacing *= 2;
            for (int index = 1; index < kept.size(); index++) {
                kept.remove(index);
            }
        }
        if (offers++ % spacing == 0) {
            kept.add(new Checkpoint(step, sweepsMade, sweeper.values().clone(), sweeper.policy()));
        }
    }

    /** The last that comes before this point, or else the first. */
    Checkpoint before(int step, int sweepsMade) {
        return kept.stream()
                .takeWhile(checkpoint ->
                        checkpoint.step() < step || (checkpoint.step() == step && checkpoint.sweepsMade() < sweepsMade))
                .reduce(kept.get(0), (earlier, later) -> later);
    }
}
