package searchlight.model.slippery;

import java.util.ArrayList;
import java.util.List;

/** Tables kept at even intervals of work, within a tenth of the heap. When that is full, every other one is dropped. */
final class Checkpoints {
    /** A seek sweeps on from the nearest table that was kept, so more memory makes it quicker. */
    private static final long MOST_BYTES =
            Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 10);

    private static final int MOST_TABLES = 1024;

    /** The table once a step has made this many of its sweeps. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Checkpoint(int step, int sweepsMade, double[] values, byte[] policy) {}

    private final List<Checkpoint> kept = new ArrayList<>();
    private final int room;
    private int spacing = 1;
    private int offers;

    Checkpoints(int cells) {
        room = (int) Math.max(2, Math.min(MOST_TABLES, MOST_BYTES / (cells * (Double.BYTES + 1L))));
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
