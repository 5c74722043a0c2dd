package searchlight.controller.tokens;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import searchlight.model.search.Budget;

/** Runs side work in the background. Only the newest request is answered. */
final class Errand {
    /** The run on show keeps its memory meanwhile. */
    private static final int SHARE_OF_MEMORY = 4;

    private final Executor worker;
    private final Executor home;
    private @Nullable Budget current;

    Errand(Executor worker, Executor home) {
        this.worker = worker;
        this.home = home;
    }

    <T> void request(double seconds, Function<Budget, T> work, Consumer<T> answer) {
        drop();
        Budget budget = new Budget(seconds, Budget.ofSeconds(seconds).nodeLimit() / SHARE_OF_MEMORY, System::nanoTime);
        current = budget;
        worker.execute(() -> {
            T result = work.apply(budget);
            home.execute(() -> {
                if (budget.equals(current)) {
                    current = null;
                    answer.accept(result);
                }
            });
        });
    }

    void drop() {
        if (current != null) {
            current.cancel();
            current = null;
        }
    }

    boolean isBusy() {
        return current != null;
    }
}
