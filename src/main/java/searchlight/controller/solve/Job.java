package searchlight.controller.solve;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import searchlight.model.run.Budget;

/**
 * One piece of long work. The work runs on one thread, where it reports its progress and asks for budgets, and any
 * other thread may watch it or cancel it. A {@link BackgroundRunner} runs jobs for the window; a command makes its own.
 */
public class Job {
    private final int concurrentJobs;
    private volatile double share;
    private volatile boolean cancelled;
    private volatile @Nullable Budget budget;

    /** A job that has the memory to itself. */
    public Job() {
        this(1);
    }

    Job(int concurrentJobs) {
        this.concurrentJobs = concurrentJobs;
    }

    /** A budget for the job's next search, which cancelling the job stops. It takes the place of the last one. */
    public final synchronized Budget budget(double seconds) {
        Budget next = new Budget(seconds, Budget.ofSeconds(seconds).nodeLimit() / concurrentJobs, System::nanoTime);
        if (cancelled) {
            next.cancel();
        }
        budget = next;
        return next;
    }

    /**
     * Reports the share of the work that is done, from 0 to 1. Cancelled work stops here.
     *
     * @throws CancellationException once cancelled
     */
    public final void advance(double done) {
        if (cancelled) {
            throw new CancellationException("It was cancelled, and nothing was written.");
        }
        share = done;
    }

    /** The share that was last reported to {@link #advance}. */
    public final double share() {
        return share;
    }

    /** Nodes generated so far under the latest budget. */
    final long nodes() {
        Budget latest = budget;
        return latest == null ? 0 : latest.progress();
    }

    public final synchronized void cancel() {
        cancelled = true;
        if (budget != null) {
            budget.cancel();
        }
    }

    public final boolean isCancelled() {
        return cancelled;
    }
}
