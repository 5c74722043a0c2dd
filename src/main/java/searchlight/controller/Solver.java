package searchlight.controller;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import searchlight.model.scene.Scene;
import searchlight.model.search.Budget;

/** Solves scenes in the background. Only the newest request is answered: a newer one cancels it. */
public final class Solver {
    private final Executor worker;
    private final Executor home;
    private @Nullable Request current;

    /** {@code home} runs on the thread that calls this class, and delivers the answers. */
    public Solver(Executor worker, Executor home) {
        this.worker = worker;
        this.home = home;
    }

    /** {@code answer} may get better and better interim solutions before the final one. */
    public void request(Scene scene, Solution earlier, Consumer<Solution> answer) {
        drop();
        Request request = new Request(scene);
        current = request;
        worker.execute(() -> {
            if (request.dropped) {
                return;
            }
            Solution solution = request.solve(earlier, interim -> deliver(request, () -> answer.accept(interim)));
            deliver(request, () -> {
                current = null;
                answer.accept(solution);
            });
        });
    }

    private void deliver(Request request, Runnable delivery) {
        home.execute(() -> {
            if (!request.dropped) {
                delivery.run();
            }
        });
    }

    public boolean isBusy() {
        return current != null;
    }

    /** Nodes generated so far for the request in hand. */
    public long progress() {
        Budget budget = current == null ? null : current.budget;
        return budget == null ? 0 : budget.progress();
    }

    /** Ends the search early. What it has found is still delivered. */
    public void stop() {
        if (current != null) {
            current.cancel();
        }
    }

    /** Ends the search, with no answer. */
    public void drop() {
        if (current != null) {
            current.dropped = true;
            current.cancel();
            current = null;
        }
    }

    private static final class Request {
        private final Scene scene;
        private volatile @Nullable Budget budget;
        private volatile boolean dropped;
        private boolean cancelled;

        Request(Scene scene) {
            this.scene = scene;
        }

        Solution solve(Solution earlier, Consumer<Solution> progress) {
            try {
                return Solution.of(scene, earlier, this::nextBudget, progress);
            } catch (OutOfMemoryError full) {
                return Solution.failed(
                        scene, "There is not enough memory for this search. Start Java with more, such as -Xmx4g.");
            } catch (RuntimeException bug) {
                return Solution.failed(scene, "The search failed through a fault in Searchlight: " + bug + ".");
            }
        }

        private synchronized Budget nextBudget() {
            Budget next = Budget.ofSeconds(scene.settings().seconds());
            if (cancelled) {
                next.cancel();
            }
            budget = next;
            return next;
        }

        synchronized void cancel() {
            cancelled = true;
            if (budget != null) {
                budget.cancel();
            }
        }
    }
}
