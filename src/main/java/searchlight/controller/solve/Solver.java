package searchlight.controller.solve;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import searchlight.model.scene.Scene;

/** Solves scenes in the background. Only the newest request is answered: a newer one cancels it. */
public final class Solver {
    private final BackgroundRunner errand;

    /** {@code home} runs on the thread that calls this class, and delivers the answers. */
    public Solver(Executor worker, Executor home) {
        errand = new BackgroundRunner(worker, home, 1);
    }

    /** {@code answer} may get better and better interim solutions before the final one. */
    public void request(Scene scene, Solution earlier, Consumer<Solution> answer) {
        errand.start(
                scene.settings().seconds(),
                job -> Solution.of(
                        scene, earlier, job::nextBudget, interim -> job.deliver(() -> answer.accept(interim))),
                answer,
                reason -> answer.accept(Solution.failed(scene, reason)));
    }

    public boolean isBusy() {
        return errand.isBusy();
    }

    /** Nodes generated so far for the request in hand. */
    public long progress() {
        return errand.progress();
    }

    /** Ends the search early. What it has found is still delivered. */
    public void stop() {
        errand.stop();
    }

    /** Ends the search, with no answer. */
    public void drop() {
        errand.drop();
    }
}
