package searchlight.controller.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import searchlight.controller.storage.FileStamp;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/** One lesson that is open, on show or parked: its versions, where it came from, and whether it is safe on disk. */
public final class OpenWork {
    record Version(Lesson lesson, int sceneIndex) {}

    final Deque<Version> undo = new ArrayDeque<>();
    final Deque<Version> redo = new ArrayDeque<>();
    Version now;
    private Lesson saved;
    private DocumentOrigin origin;
    private boolean fileIntact = true;

    OpenWork(Lesson lesson, int sceneIndex, DocumentOrigin origin) {
        now = new Version(lesson, sceneIndex);
        saved = lesson;
        this.origin = origin;
    }

    public Lesson lesson() {
        return now.lesson();
    }

    public DocumentOrigin origin() {
        return origin;
    }

    /** The kind of problem in the scene that it shows. */
    public Choice kind() {
        return lesson().scenes().get(now.sceneIndex()).puzzle().family();
    }

    void markSaved(Lesson written, DocumentOrigin at) {
        saved = written;
        origin = at;
        fileIntact = true;
    }

    /** Looks whether its file is still as it was read or written, and says whether that answer has changed. */
    boolean checkFile() {
        boolean before = fileIntact;
        FileStamp stamp = origin.stamp();
        fileIntact = stamp == null || stamp.looksCurrent();
        return fileIntact != before;
    }

    /** Whether dropping it would lose something: edits, or a version that its file no longer holds. */
    public boolean isUnsaved() {
        return !fileIntact || hasEdits();
    }

    /** Whether the user has made something since it was opened or saved. */
    public boolean hasEdits() {
        return switch (origin.kind()) {
            case RECOVERED -> true;
            case SAVED -> !worthSaving(lesson()).equals(worthSaving(saved));
            case MAP -> differsFromSaved((one, other) -> one.equals(other));
            case EXAMPLE -> differsFromSaved(OpenWork::haveOneWorld);
        };
    }

    /** In a lesson the view is part of the work, but looking round a bare map is not. */
    private static Lesson worthSaving(Lesson lesson) {
        Scene first = lesson.scenes().get(0);
        return lesson.isBareMap()
                ? lesson.withScene(
                        0,
                        first.withStaging(
                                Staging.NONE.withComparison(first.staging().comparison())))
                : lesson;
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
                            || !scene.script().equals(old.script())
                            || !alike.test(scene.puzzle(), old.puzzle());
                });
    }

    private static boolean haveOneWorld(Puzzle one, Puzzle other) {
        return one.world().equals(other.world());
    }
}
