package searchlight.controller.solve;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import searchlight.model.run.Budget;

/** How far a long piece of work has got. The work runs on one thread, and any other may watch it or cancel it. */
public final class Progress {
    private volatile double share;
    private volatile boolean cancelled;
    private volatile @Nullable Budget budget;

    /** From 0 to 1. */
    public double share() {
        return share;
    }

    public void cancel() {
        cancelled = true;
        Optional.ofNullable(budget).ifPresent(Budget::cancel);
    }

    /** For a search that is part of the work, and that cancelling must stop too. */
    public Budget budget(double seconds) {
        Budget next = Budget.ofSeconds(seconds);
        budget = next;
        if (cancelled) {
            next.cancel();
        }
        return next;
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
