package searchlight.controller.solve;

import searchlight.model.scene.Scene;

/**
 * Keeps a solution in step with the scene last asked for, by solving in the background. A newer request cancels an older
 * one. Until its answer comes the older solution stays, so that dragging a marker does not flicker.
 */
public final class Solver {
    /** Whoever shows the solutions. */
    public interface Listener {
        /** Work on an answer that is too slow for the window's thread. What it returns is run there, just before the answer is shown. */
        default Runnable prepare(Solution answer) {
            return () -> {};
        }

        /** {@code newRun} is false where the run is the same, and only such as the value table was added. */
        void solutionChanged(boolean newRun);
    }

    private final BackgroundRunner runner;
    private final Listener listener;
    private Scene asked;
    private Solution solution;

    /** It starts with no answer, and solves nothing until asked. */
    public Solver(Scene scene, BackgroundRunner runner, Listener listener) {
        this.runner = runner;
        this.listener = listener;
        asked = scene;
        solution = Solution.pending(scene);
    }

    public Scene asked() {
        return asked;
    }

    /** It may answer an earlier scene while {@link #isBusy}. */
    public Solution solution() {
        return solution;
    }

    /** Solves the scene, unless its answer is at hand or on its way. */
    public void ask(Scene scene) {
        boolean sameQuestion = scene.asksTheSameAs(asked);
        asked = scene;
        if (!sameQuestion || (!isBusy() && (solution.isPending() || isStale()))) {
            solve(solution.valuesOnly(), true);
        } else if (!isBusy() && !solution.serves(scene)) {
            solve(solution, false);
        }
        if (!isStale()) {
            solution = solution.withScene(asked);
        }
    }

    /** Solves another scene, and shows nothing of the last one meanwhile. */
    public void begin(Scene scene) {
        Solution earlier = solution.valuesOnly();
        adopt(Solution.pending(scene));
        solve(earlier, true);
    }

    /** Shows this solution, and drops the work in hand. */
    public void adopt(Solution other) {
        runner.drop();
        asked = other.scene();
        show(other, true);
    }

    /** Takes an earlier scene's answer off show, once the new one has been too long in coming. */
    public void dropStale() {
        if (isStale()) {
            show(Solution.pending(asked), true);
        }
    }

    private boolean isStale() {
        return !solution.scene().asksTheSameAs(asked);
    }

    private void solve(Solution earlier, boolean newRun) {
        Scene scene = asked;
        runner.start(
                job -> delivery(
                        Solution.of(
                                scene,
                                earlier,
                                () -> job.budget(scene.settings().seconds()),
                                interim -> runner.deliver(job, delivery(interim, newRun))),
                        newRun),
                Runnable::run,
                reason -> show(Solution.failed(asked, reason), true));
    }

    private Runnable delivery(Solution answer, boolean newRun) {
        Runnable prepared = listener.prepare(answer);
        return () -> {
            prepared.run();
            show(answer.withScene(asked), newRun);
            if (!isBusy() && !answer.serves(asked)) {
                solve(answer, false);
            }
        };
    }

    private void show(Solution next, boolean newRun) {
        solution = next;
        listener.solutionChanged(newRun);
    }

    public boolean isBusy() {
        return runner.isBusy();
    }

    /** Nodes generated so far for the request in hand. */
    public long progress() {
        return runner.nodes();
    }

    /** Ends the search early. What it has found is still delivered. */
    public void stop() {
        runner.stop();
    }

    /** Ends the search, with no answer. */
    public void drop() {
        runner.drop();
    }
}
