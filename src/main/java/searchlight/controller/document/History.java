package searchlight.controller.document;

import java.util.ArrayDeque;
import java.util.Deque;

/** The versions that Undo and Redo lead to. */
final class History {
    private static final int MOST_STEPS = 500;
    /** Each painted version of a grid is a full copy, so big maps get a shorter history. */
    private static final long MOST_PLACES = 100_000_000;

    private final Deque<Version> earlier = new ArrayDeque<>();
    private final Deque<Version> later = new ArrayDeque<>();

    /** Notes the version that an edit is about to replace. */
    void record(Version replaced) {
        earlier.push(replaced);
        later.clear();
        long places = Math.max(1, replaced.scene().puzzle().places().placeCount());
        while (earlier.size() > Math.min(MOST_STEPS, MOST_PLACES / places)) {
            earlier.removeLast();
        }
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    boolean canRedo() {
        return !later.isEmpty();
    }

    Version undo(Version now) {
        later.push(now);
        return earlier.pop();
    }

    Version redo(Version now) {
        earlier.push(now);
        return later.pop();
    }
}
