package searchlight.model.slippery;

import java.util.ArrayList;
import java.util.List;

/** Tables kept at even steps, within a tenth of the heap. When that is full, every other one is dropped. */
final class Checkpoints {
    /** More memory makes a seek quicker: it sweeps on from the nearest table. */
    private static final long MOST_BYTES =
            Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 10);

    private static final int MOST_TABLES = 1024;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Checkpoint(int step, double[] values, byte[] policy) {}

    private final List<Checkpoint> kept = new ArrayList<>();
    private final int room;
    private int spacing = 1;

    Checkpoints(int cells) {
        room = (int) Math.max(2, Math.min(MOST_TABLES, MOST_BYTES / (cells * (Double.BYTES + 1L))));
    }

    /** Each step must be offered, in order from 0. */
    void offer(int step, Sweeper sweeper) {
        if (step % spacing == 0 && kept.size() == room) {
            spacing *= 2;
            kept.removeIf(checkpoint -> checkpoint.step() % spacing != 0);
        }
        if (step % spacing == 0) {
            kept.add(new Checkpoint(step, sweeper.values().clone(), sweeper.policy()));
        }
    }

    Checkpoint atOrBefore(int step) {
        return kept.get(Math.min(kept.size() - 1, step / spacing));
    }
}
