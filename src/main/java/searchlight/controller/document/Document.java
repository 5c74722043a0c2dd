package searchlight.controller.document;

import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import searchlight.controller.document.OpenWork.Version;
import searchlight.controller.signal.Signal;
import searchlight.format.lesson.LessonLimits;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/** The lesson and scene on show, with their history of edits, and the work of other kinds that is parked meanwhile. */
public final class Document {
    private static final int MOST_UNDO_STEPS = 500;
    /** Each painted version of a grid is a full copy, so big maps get a shorter history. */
    private static final long MOST_UNDO_PLACES = 100_000_000;

    private final Signal edited = new Signal();
    private final Signal replaced = new Signal();
    private final ParkedWork parked = new ParkedWork();
    private OpenWork work;

    public Document(Lesson lesson, DocumentOrigin origin) {
        work = new OpenWork(lesson, 0, origin);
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
        return work.now.lesson();
    }

    public int sceneIndex() {
        return work.now.sceneIndex();
    }

    public Scene scene() {
        return lesson().scenes().get(sceneIndex());
    }

    public DocumentOrigin origin() {
        return work.origin();
    }

    /** The work on show. */
    public OpenWork work() {
        return work;
    }

    /** Opens a lesson in the place of the work on show. Ask first if that is unsaved, since it is then given up. */
    public void open(Lesson lesson, DocumentOrigin from) {
        OpenWork opened = new OpenWork(lesson, 0, from);
        if (!work.isUnsaved() && !work.kind().equals(opened.kind())) {
            parked.add(work);
        }
        replace(opened);
    }

    /** Opens a lesson, and parks the work on show. */
    public void openBeside(Lesson lesson, DocumentOrigin from) {
        parked.add(work);
        replace(new OpenWork(lesson, 0, from));
    }

    /** Puts the file's new content in the place of the work on show, at the same scene. */
    public void reload(Lesson lesson, DocumentOrigin from) {
        replace(new OpenWork(lesson, Math.min(sceneIndex(), lesson.scenes().size() - 1), from));
    }

    /** Goes to the work of that kind that was last on show, or to the kind's first example. Nothing is lost. */
    public void switchTo(Choice kind) {
        if (!kind.equals(work.kind())) {
            parked.latest(kind).ifPresentOrElse(this::returnTo, () -> {
                Example example = Examples.firstOf(kind);
                openBeside(example.lesson(), DocumentOrigin.example(example.title()));
            });
        }
    }

    /** Brings parked work back as it was left, and parks the work on show. */
    public void returnTo(OpenWork earlier) {
        if (!earlier.equals(work)) {
            Runnable restorePlace = parked.remove(earlier);
            parked.add(work);
            replace(earlier);
            restorePlace.run();
        }
    }

    /** {@code keeper} is asked whenever work is parked. What it returns is run on coming back, in the order of these calls. */
    public void keepWhenParked(Supplier<Runnable> keeper) {
        parked.addKeeper(keeper);
    }

    private void replace(OpenWork next) {
        work = next;
        replaced.fire();
    }

    public void showScene(int index) {
        work.now = new Version(
                lesson(), Objects.checkIndex(index, lesson().scenes().size()));
        replaced.fire();
    }

    /** Changes the scene as one step that can be undone. */
    public void edit(Scene changed) {
        edit(lesson().withScene(sceneIndex(), changed), sceneIndex());
    }

    /** Throws an {@link InputException}, and changes nothing, if the result could not be saved. */
    public void edit(Lesson changed, int sceneToShow) {
        if (changed.equals(lesson())) {
            return;
        }
        LessonLimits.checkEdit(lesson(), changed);
        work.undo.push(work.now);
        work.redo.clear();
        while (work.undo.size()
                > Math.min(
                        MOST_UNDO_STEPS,
                        MOST_UNDO_PLACES / Math.max(1, scene().puzzle().places().placeCount()))) {
            work.undo.removeLast();
        }
        become(new Version(changed, sceneToShow));
    }

    /** Changes the scene within the last undo step, as the later parts of one drag do. */
    public void amend(Scene changed) {
        if (!changed.equals(scene())) {
            Lesson amended = lesson().withScene(sceneIndex(), changed);
            LessonLimits.checkEdit(lesson(), amended);
            become(new Version(amended, sceneIndex()));
        }
    }

    /** Changes how the window is set for the scene, which is not a step to undo. */
    public void restage(UnaryOperator<Staging> change) {
        amend(scene().withStaging(change.apply(scene().staging())));
    }

    public boolean canUndo() {
        return !work.undo.isEmpty();
    }

    public boolean canRedo() {
        return !work.redo.isEmpty();
    }

    public void undo() {
        travel(work.undo, work.redo);
    }

    public void redo() {
        travel(work.redo, work.undo);
    }

    /** {@code written} is the lesson as it was when the save began. */
    public void markSaved(OpenWork saved, Lesson written, DocumentOrigin at) {
        saved.markSaved(written, at);
        edited.fire();
    }

    /** Whether dropping the work on show would lose something. */
    public boolean hasUnsavedWork() {
        return work.isUnsaved();
    }

    /** All that quitting would lose, with the work on show first. */
    public List<OpenWork> unsaved() {
        return everything().filter(OpenWork::isUnsaved).toList();
    }

    /** The lesson that the user last worked on, if it is parked, as it is after a switch to another kind of problem. */
    public Optional<OpenWork> parkedLesson() {
        return parked.all()
                .filter(open -> !open.lesson().isBareMap())
                .filter(open -> open.hasEdits() || open.origin().kind() == DocumentOrigin.Kind.SAVED)
                .findFirst();
    }

    /** Notices files that were deleted or changed, whose work then counts as unsaved. */
    public void checkFiles() {
        for (OpenWork open : everything().toList()) {
            if (open.checkFile()) {
                edited.fire();
            }
        }
    }

    private Stream<OpenWork> everything() {
        return Stream.concat(Stream.of(work), parked.all());
    }

    private void travel(Deque<Version> from, Deque<Version> to) {
        if (!from.isEmpty()) {
            to.push(work.now);
            become(from.pop());
        }
    }

    private void become(Version next) {
        boolean sameScene = next.sceneIndex() == sceneIndex()
                && next.lesson().withScene(sceneIndex(), scene()).scenes().equals(lesson().scenes());
        work.now = next;
        (sameScene ? edited : replaced).fire();
    }
}
