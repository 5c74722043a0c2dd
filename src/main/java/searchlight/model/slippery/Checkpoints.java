package searchlight.model.slippery;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import searchlight.model.run.Budget;

/** Tables kept at even intervals of work, within a share of the run's memory. When that is full, every other one is dropped. */
final class Checkpoints {
    /** A seek sweeps on from the nearest table that was kept, so more memory makes it quicker. */
    private static final double SHARE_OF_MEMORY = 0.2;

    private static final long MOST_BYTES = 512L << 20;
    private static final int MOST_TABLES = 1024;

    /** Java's collector can round a large array up to whole megabytes, which doubles a table of 256×256. */
    private static final int VALUES_IN_A_PIECE = 4096;

    /** The table once a step has made this many of its sweeps. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Checkpoint(int step, int sweepsMade, List<double[]> pieces, byte[] policy) {
        /** A new array each time. */
        double[] values() {
            DoubleBuffer whole = DoubleBuffer.allocate(
                    pieces.stream().mapToInt(piece -> piece.length).sum());
            pieces.forEach(whole::put);
            return whole.array();
        }
    }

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
            kept.add(new Checkpoint(step, sweepsMade, inPieces(sweeper.values()), sweeper.policy()));
        }
    }

    private static List<double[]> inPieces(double[] values) {
        List<double[]> pieces = new ArrayList<>();
        for (int from = 0; from < values.length; from += VALUES_IN_A_PIECE) {
            pieces.add(Arrays.copyOfRange(values, from, Math.min(values.length, from + VALUES_IN_A_PIECE)));
        }
        return pieces;
    }

    /** The last that comes before this point, or else the first. */
    Checkpoint before(int step, int sweepsMade) {
        return kept.stream()
                .takeWhile(checkpoint ->
                        checkpoint.step() < step || (checkpoint.step() == step && checkpoint.sweepsMade() < sweepsMade))
                .reduce(kept.get(0), (earlier, later) -> later);
    }
}
