package searchlight.controller.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import searchlight.controller.signal.Signal;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** The open lesson, the scene on show, and the history of edits. */
public final class Document {
    private static final int MOST_UNDO_STEPS = 500;
    /** Each painted version of a grid is a full copy, so big maps get a shorter history. */
    private static final long MOST_UNDO_PLACES = 100_000_000;

    /** Enough to bring a document back as it was, short of its history. */
    public record Snapshot(Lesson lesson, int sceneIndex, Lesson saved, DocumentOrigin origin) {}

    private record Version(Lesson lesson, int sceneIndex) {}

    private final Signal edited = new Signal();
    private final Signal replaced = new Signal();
    private final Deque<Version> undo = new ArrayDeque<>();
    private final Deque<Version> redo = new ArrayDeque<>();
    private Version now;
    private Lesson saved;
    private DocumentOrigin origin;

    public Document(Lesson lesson, DocumentOrigin origin) {
        now = new Version(lesson, 0);
        saved = lesson;
        this.origin = origin;
    }

    /** Fires when the scene on show, or anything else in the document, is changed. */
    public Signal edited() {
        return edited;
    }

    /** Fires when another scene or another document comes on show. */
    public Signal replaced() {
        return replaced;
    }

    public Lesson lesson() {
        return now.lesson();
    }

    public int sceneIndex() {
        return now.sceneIndex();
    }

    public Scene scene() {
        return lesson().scenes().get(sceneIndex());
    }

    public DocumentOrigin origin() {
        return origin;
    }

    public Snapshot snapshot() {
        return new Snapshot(lesson(), sceneIndex(), saved, origin);
    }

    public void open(Lesson lesson, DocumentOrigin from) {
        restore(new Snapshot(lesson, 0, lesson, from));
    }

    public void restore(Snapshot snapshot) {
        now = new Version(snapshot.lesson(), snapshot.sceneIndex());
        saved = snapshot.saved();
        origin = snapshot.origin();
        undo.clear();
        redo.clear();
        replaced.fire();
    }

    public void showScene(int index) {
        now = new Version(lesson(), Objects.checkIndex(index, lesson().scenes().size()));
        replaced.fire();
    }

    /** Changes the scene as one step that can be undone. */
    public void edit(Scene changed) {
        edit(lesson().withScene(sceneIndex(), changed), sceneIndex());
    }

    public void edit(Lesson changed, int sceneToShow) {
        if (changed.equals(lesson())) {
            return;
        }
        undo.push(now);
        redo.clear();
        while (undo.size()
                > Math.min(
                        MOST_UNDO_STEPS,
                        MOST_UNDO_PLACES / Math.max(1, scene().puzzle().placeCount()))) {
            undo.removeLast();
        }
        become(new Version(changed, sceneToShow));
    }

    /** Changes the scene within the last undo step, as the later parts of one drag do. */
    public void amend(Scene changed) {
        if (!changed.equals(scene())) {
            become(new Version(lesson().withScene(sceneIndex(), changed), sceneIndex()));
        }
    }

    public boolean canUndo() {
        return !undo.isEmpty();
    }

    public boolean canRedo() {
        return !redo.isEmpty();
    }

    public void undo() {
        travel(undo, redo);
    }

    public void redo() {
        travel(redo, undo);
    }

    /** {@code written} is the lesson as it was when the save began. */
    public void markSaved(Lesson written, DocumentOrigin at) {
        saved = written;
        origin = at;
        edited.fire();
    }

    /** Whether dropping the document would lose something that the user made. */
    public boolean hasUnsavedWork() {
        return switch (origin.kind()) {
            case RECOVERED -> true;
            case SAVED -> !lesson().equals(saved);
            case MAP -> differsFromSaved((one, other) -> one.equals(other));
            case EXAMPLE -> differsFromSaved(Document::haveOneWorld);
        };
    }

    private boolean differsFromSaved(BiPredicate<Puzzle, Puzzle> alike) {
        List<Scene> scenes = lesson().scenes();
        return !lesson().title().equals(saved.title())
                || scenes.size() != saved.scenes().size()
                || IntStream.range(0, scenes.size()).anyMatch(index -> {
                    Scene scene = scenes.get(index);
                    Scene old = saved.scenes().get(index);
                    return !scene.title().equals(old.title())
                            || !scene.notes().equals(old.notes())
                            || !alike.test(scene.puzzle(), old.puzzle());
                });
    }

    private static boolean haveOneWorld(Puzzle one, Puzzle other) {
        return one.world().equals(other.world());
    }

    private void travel(Deque<Version> from, Deque<Version> to) {
        if (!from.isEmpty()) {
            to.push(now);
            become(from.pop());
        }
    }

    private void become(Version next) {
        boolean sameScene = next.sceneIndex() == sceneIndex()
                && next.lesson().scenes().size() == lesson().scenes().size();
        now = next;
        (sameScene ? edited : replaced).fire();
    }
}
