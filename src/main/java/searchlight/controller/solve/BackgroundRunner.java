package searchlight.controller.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import searchlight.model.option.InputException;
import searchlight.model.problem.LimitException;

/** The one way that work leaves the window's thread. Every failure comes back as a sentence. */
public final class BackgroundRunner {
    private final String noun;
    private final Executor worker;
    private final Executor windowThread;
    private final int concurrentJobs;
    private final Deque<Queued> queue = new ArrayDeque<>();

    /** A job that is running or waiting to. Once it is dropped, nothing of it is delivered. */
    private record Queued(String activity, Job job, AtomicBoolean dropped) {}

    /**
     * A runner for searches.
     *
     * @param windowThread runs on the thread that calls this class, and delivers the answers
     * @param concurrentJobs how many jobs, of this runner and others, may be using the memory at once
     */
    public BackgroundRunner(Executor worker, Executor windowThread, int concurrentJobs) {
        this("search", worker, windowThread, concurrentJobs);
    }

    /** {@code noun} names the work in a failure's sentence, such as "export". */
    public BackgroundRunner(String noun, Executor worker, Executor windowThread, int concurrentJobs) {
        this.noun = noun;
        this.worker = worker;
        this.windowThread = windowThread;
        this.concurrentJobs = concurrentJobs;
    }

    /** Starts work in the place of any in hand, whose answer is dropped. */
    public <T> Job start(Function<Job, T> work, Consumer<T> done, Consumer<String> failed) {
        drop();
        Job job = new Job(concurrentJobs);
        queue("", job, () -> work.apply(job), done, failed);
        return job;
    }

    /** Adds work behind any in hand. {@code activity} is a word for it, such as "Saving". */
    public <T> void queue(String activity, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        queue(activity, new Job(), work, done, failed);
    }

    /** The same for work that reports to a job of its own, such as an export. */
    public <T> void queue(String activity, Job job, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        Queued queued = new Queued(activity, job, new AtomicBoolean());
        queue.addLast(queued);
        worker.execute(() -> {
            if (queued.dropped().get()) {
                return;
            }
            Runnable delivery = attempt(work, done, failed);
            deliver(job, () -> {
                queue.remove(queued);
                delivery.run();
            });
        });
    }

    /** Runs something on the window's thread, unless the job has been dropped by then. Any thread may call it. */
    void deliver(Job job, Runnable delivery) {
        windowThread.execute(() -> {
            if (queue.stream().anyMatch(queued -> queued.job().equals(job))) {
                delivery.run();
            }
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
        return !queue.isEmpty();
    }

    /** The words for the work in hand, in the order that it will be done. */
    public List<String> activities() {
        return queue.stream().map(Queued::activity).toList();
    }

    /** How much of the running job is done, from 0 to 1. */
    public double share() {
        return isBusy() ? queue.getFirst().job().share() : 0;
    }

    /** Nodes generated so far by the running job's latest search. */
    long nodes() {
        return isBusy() ? queue.getFirst().job().nodes() : 0;
    }

    /** Ends the work early. What it has found is still delivered. */
    public void stop() {
        queue.forEach(queued -> queued.job().cancel());
    }

    /** Ends the work, with no answer. */
    public void drop() {
        queue.forEach(queued -> queued.dropped().set(true));
        stop();
        queue.clear();
    }
}
