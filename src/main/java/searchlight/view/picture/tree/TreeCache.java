package searchlight.view.picture.tree;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.Words;
import searchlight.model.run.Phase;
import searchlight.model.trace.Trace;

/** Keeps the tree on show. Given a runner, it lays large ones out there, since a million nodes take half a second. */
final class TreeCache {
    private static final int MOST_NODES_AT_ONCE = 20_000;

    private final boolean pruned;
    private final boolean wholeWhileSmall;
    private @Nullable BackgroundRunner runner;
    private Runnable whenReady = () -> {};
    private @Nullable FoldedTree tree;
    private boolean working;
    private @Nullable Trace failedOn;
    private String failure = "";

    TreeCache(boolean pruned, boolean wholeWhileSmall) {
        this.pruned = pruned;
        this.wholeWhileSmall = wholeWhileSmall;
    }

    void prepareOn(BackgroundRunner newRunner, Runnable ready) {
        runner = newRunner;
        whenReady = ready;
    }

    /** Null until it has been laid out. While only its folds are awaited, it is the tree as it was. */
    @Nullable
    FoldedTree of(Phase phase, List<Integer> folds) {
        FoldedTree known = tree != null && tree.phase().trace().equals(phase.trace()) ? tree : null;
        tree = known;
        if (known != null && known.folds().equals(folds)) {
            return known;
        }
        if (runner == null || phase.trace().nodeCount() <= MOST_NODES_AT_ONCE || (known != null && pruned)) {
            tree = work(phase, folds, known).get();
        } else if (!working && !phase.trace().equals(failedOn)) {
            Supplier<FoldedTree> work = work(phase, folds, known);
            working = true;
            runner.queue("Laying out", () -> work.get().placed(), this::finish, reason -> fail(phase.trace(), reason));
        }
        return tree;
    }

    /** What to say in the place of a tree that is not ready. */
    String placeholder(Trace trace) {
        return trace.equals(failedOn) ? failure : "Laying out " + Words.count(trace.nodeCount(), "node") + "…";
    }

    /**
     * The layout as work for another thread, which may read only the finished trace. The nodes' text is made here and
     * now, since it asks the problem, which belongs to this thread.
     */
    private Supplier<FoldedTree> work(Phase phase, List<Integer> folds, @Nullable FoldedTree known) {
        NodeText text = known == null ? new NodeText(phase, pruned) : known.text();
        return () -> new FoldedTree(
                phase,
                known == null ? new ChildIndex(phase.trace()) : known.childIndex(),
                text,
                pruned,
                wholeWhileSmall,
                folds);
    }

    private void finish(FoldedTree laidOut) {
        working = false;
        tree = laidOut;
        whenReady.run();
    }

    private void fail(Trace trace, String reason) {
        working = false;
        failedOn = trace;
        failure = reason;
        whenReady.run();
    }
}
