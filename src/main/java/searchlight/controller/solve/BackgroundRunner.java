package searchlight.controller.solve;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.search.Budget;
import searchlight.model.search.LimitException;

/** Background work of which only the newest piece matters: starting another drops the one in hand. */
public final class BackgroundRunner {
    private final Executor worker;
    private final Executor home;
    private final int sharers;
    private @Nullable Job current;

    /**
     * @param home runs on the thread that calls this class, and delivers the answers
     * @param sharers how many pieces of work may be using the memory at once
     */
    public BackgroundRunner(Executor worker, Executor home, int sharers) {
        this.worker = worker;
        this.home = home;
        this.sharers = sharers;
    }

    /** Each budget that the work asks for has this many seconds. {@code failed} gets a sentence. */
    public <T> void start(double seconds, Function<Job, T> work, Consumer<T> done, Consumer<String> failed) {
        drop();
        Job job = new Job(seconds);
        current = job;
        worker.execute(() -> {
            if (job.dropped) {
                return;
            }
            Runnable delivery = attempt(() -> work.apply(job), done, failed);
            job.deliver(() -> {
                current = null;
                delivery.run();
            });
        });
    }

    private static <T> Runnable attempt(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        try {
            T answer = work.get();
            return () -> done.accept(answer);
        } catch (InputException | LimitException refusal) {
            return () -> failed.accept(String.valueOf(refusal.getMessage()));
        } catch (OutOfMemoryError full) {
            return () ->
                    failed.accept("There is not enough memory for this search. Start Java with more, such as -Xmx4g.");
        } catch (RuntimeException bug) {
            return () -> failed.accept("The search failed through a fault in Searchlight: " + bug + ".");
        }
    }

    public boolean isBusy() {
        return current != null;
    }

    /** Nodes generated so far under the latest budget. */
    long progress() {
        Budget budget = current == null ? null : current.budget;
        return budget == null ? 0 : budget.progress();
    }

    /** Ends the work early. What it has found is still delivered. */
    public void stop() {
        if (current != null) {
            current.cancel();
        }
    }

    /** Ends the work, with no answer. */
    public void drop() {
        if (current != null) {
            current.dropped = true;
            stop();
            current = null;
        }
    }

    /** One piece of work, as its worker sees it. */
    public final class Job {
        private final double seconds;
        private volatile @Nullable Budget budget;
        private volatile boolean dropped;
        private boolean cancelled;

        private Job(double seconds) {
            this.seconds = seconds;
        }

        /** Runs something at home, unless the work has been dropped by then. */
        void deliver(Runnable delivery) {
            home.execute(() -> {
                if (!dropped) {
                    delivery.run();
                }
            });
        }

        /** A fresh budget, for when the work is done with the last. */
        public synchronized Budget nextBudget() {
            Budget next = new Budget(seconds, Budget.ofSeconds(seconds).nodeLimit() / sharers, System::nanoTime);

            if (cancelled) {
                next.cancel();
            }
            budget = next;
            return next;
        }

        private synchronized void cancel() {
            cancelled = true;
            if (budget != null) {
                budget.cancel();
            }
        }
    }
}
