package searchlight.controller.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Budget;

/** The one way that work leaves the window's thread. Every failure comes back as a sentence. */
public final class BackgroundRunner {
    private final String noun;
    private final Executor worker;
    private final Executor home;
    private final int sharers;
    private final Deque<Job> jobs = new ArrayDeque<>();

    /**
     * A runner for searches.
     *
     * @param home runs on the thread that calls this class, and delivers the answers
     * @param sharers how many pieces of work may be using the memory at once
     */
    public BackgroundRunner(Executor worker, Executor home, int sharers) {
        this("search", worker, home, sharers);
    }

    /** {@code noun} names the work in a failure's sentence, such as "export". */
    public BackgroundRunner(String noun, Executor worker, Executor home, int sharers) {
        this.noun = noun;
        this.worker = worker;
        this.home = home;
        this.sharers = sharers;
    }

    /** Starts work in the place of any in hand, whose answer is dropped. Each budget that it asks for has this many seconds. */
    public <T> void start(double seconds, Function<Job, T> work, Consumer<T> done, Consumer<String> failed) {
        drop();
        submit(new Job("", seconds), work, done, failed);
    }

    /** Adds work behind any in hand. {@code activity} is a word for it, such as "Saving". */
    public <T> void queue(String activity, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        submit(new Job(activity, 0), job -> work.get(), done, failed);
    }

    private <T> void submit(Job job, Function<Job, T> work, Consumer<T> done, Consumer<String> failed) {
        jobs.addLast(job);
        worker.execute(() -> {
            if (job.dropped) {
                return;
            }
            Runnable delivery = attempt(() -> work.apply(job), done, failed);
            job.deliver(() -> {
                jobs.remove(job);
                delivery.run();
            });
        });
    }

    private <T> Runnable attempt(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        String reason;
        try {
            T answer = work.get();
            return () -> done.accept(answer);
        } catch (InputException | LimitException | CancellationException refusal) {
            reason = String.valueOf(refusal.getMessage());
        } catch (OutOfMemoryError full) {
            reason = "There is not enough memory for this " + noun + ". Start Java with more, such as -Xmx4g.";
        } catch (RuntimeException | StackOverflowError bug) {
            reason = "The " + noun + " failed through a fault in Searchlight: " + bug + ".";
        }
        String sentence = reason;
        return () -> failed.accept(sentence);
    }

    public boolean isBusy() {
        return !jobs.isEmpty();
    }

    /** The words for the work in hand, in the order that it will be done. */
    public List<String> activities() {
        return jobs.stream().map(job -> job.activity).toList();
    }

    /** Nodes generated so far under the latest budget. */
    long progress() {
        Budget budget = jobs.isEmpty() ? null : jobs.getFirst().budget;
        return budget == null ? 0 : budget.progress();
    }

    /** Ends the work early. What it has found is still delivered. */
    public void stop() {
        jobs.forEach(Job::cancel);
    }

    /** Ends the work, with no answer. */
    public void drop() {
        jobs.forEach(job -> job.dropped = true);
        stop();
        jobs.clear();
    }

    /** One piece of work, as its worker sees it. */
    public final class Job {
        private final String activity;
        private final double seconds;
        private volatile @Nullable Budget budget;
        private volatile boolean dropped;
        private boolean cancelled;

        private Job(String activity, double seconds) {
            this.activity = activity;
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
