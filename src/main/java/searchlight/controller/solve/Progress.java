package searchlight.controller.solve;

import java.util.concurrent.CancellationException;

/** How far a long piece of work has got. The work runs on one thread, and any other may watch it or cancel it. */
public final class Progress {
    private volatile double share;
    private volatile boolean cancelled;

    /** From 0 to 1. */
    public double share() {
        return share;
    }

    public void cancel() {
        cancelled = true;
    }

    /**
     * Reports progress, and is where cancelled work stops.
     *
     * @throws CancellationException once cancelled
     */
    public void advance(double done) {
        if (cancelled) {
            throw new CancellationException("It was cancelled, and nothing was written.");
        }
        share = done;
    }

    public boolean isCancelled() {
        return cancelled;
    }
}
