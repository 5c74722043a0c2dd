package searchlight.controller.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import searchlight.controller.document.Bookmarks.Bookmark;
import searchlight.controller.storage.FileStamp;
import searchlight.controller.support.Signal;
import searchlight.format.lesson.LessonLimits;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/**
 * The one open document: a list of scenes, of which one is on show. Every change belongs to the scene on show.
 *
 * <p>An example that the user only looks at is a <em>preview</em>. It stands after the last scene, joins the lesson when it
 * is edited or kept, and goes away when another scene comes on show. A preview is not unsaved work.
 */
public final class Document {
    private final Signal edited = new Signal();
    private final Signal replaced = new Signal();
    private final Bookmarks bookmarks = new Bookmarks();
    private final Sources sources = new Sources();

    private History history = new History();
    private Version now;
    private Baseline baseline;
    private boolean fileIntact = true;
    private boolean everWorkedOn;
    private int openings;

    public Document(Lesson lesson, DocumentOrigin origin) {
        now = new Version(lesson, 0);
        baseline = new Baseline(lesson, origin);
        sources.note(lesson, origin);
    }

    /** Fires when the scene on show, or anything else in the document, is changed. */
    public Signal edited() {
        return edited;
    }

    /** Fires when another scene or another document comes on show. */
    public Signal replaced() {
        return replaced;
    }

    /** All the scenes that the user can see, with any preview last. */
    public Lesson lesson() {
        return now.lesson();
    }

    /** The lesson without any preview. */
    public Lesson keptLesson() {
        return now.withoutPreview().lesson();
    }

    public int sceneIndex() {
        return now.sceneIndex();
    }

    public Scene scene() {
        return now.scene();
    }

    public DocumentOrigin origin() {
        return baseline.origin();
    }

    /** What the window calls it. A lesson that has grown out of a map or an example no longer goes by that one's name. */
    public String name() {
        Lesson kept = keptLesson();
        if (origin().kind() == DocumentOrigin.Kind.SAVED) {
            return origin().name();
        }
        if (!kept.title().isBlank()) {
            return kept.title();
        }
        return kept.scenes().size() > 1 && baseline.lesson().scenes().size() == 1 ? "Untitled lesson" : origin().name();
    }

    /** Goes up each time another document takes this one's place. */
    public int openings() {
        return openings;
    }

    /** What the map on show was read from, unless it has been redrawn since. */
    public Optional<DocumentOrigin> source() {
        return sources.originOf(scene().puzzle());
    }

    /** The line on how the problem on show was read. It is empty once an edit has made it untrue. */
    public String reading() {
        return sources.readingOf(scene().puzzle());
    }

    /** Opens a lesson in the place of this one. Ask first if this one is unsaved, since it is then given up. */
    public void open(Lesson lesson, DocumentOrigin from) {
        bookmarks.clear();
        begin(lesson, from);
    }

    /** Takes in the new content of the document's file, at the same scene. Undo brings the old content back. */
    public void reload(Lesson lesson, DocumentOrigin from) {
        history.record(now.withoutPreview());
        baseline = new Baseline(lesson, from);
        fileIntact = true;
        sources.note(lesson, from);
        show(new Version(lesson, Math.min(sceneIndex(), lesson.scenes().size() - 1)));
    }

    /** Puts another reading of its source in the place of the scene on show. That is an edit, unless the map is untouched. */
    public void reread(Scene read, DocumentOrigin from) {
        if (origin().kind() == DocumentOrigin.Kind.MAP && lesson().isBareMap() && !hasEdits()) {
            open(Lesson.of(read), from);
            return;
        }
        Lesson changed = lesson().withScene(
                        sceneIndex(),
                        read.withText(scene().title(), scene().notes()).withScript(scene().script()));
        LessonLimits.checkEdit(lesson(), changed);
        history.record(now);
        sources.note(Lesson.of(read), from);
        show(new Version(changed, sceneIndex()));
    }

    /** Adds scenes after the one on show, as one step that can be undone. One with no title is named after its source. */
    public void add(Lesson other, DocumentOrigin from) {
        Version kept = now.withoutPreview();
        List<Scene> scenes = new ArrayList<>(kept.lesson().scenes());
        scenes.addAll(
                kept.sceneIndex() + 1,
                other.scenes().stream()
                        .map(scene -> titled(scene, from.sceneTitle()))
                        .toList());
        Lesson longer = kept.lesson().withScenes(scenes);
        LessonLimits.checkEdit(kept.lesson(), longer);
        history.record(kept);
        sources.note(other, from);
        show(new Version(longer, kept.sceneIndex() + 1));
    }

    /**
     * Shows a scene without asking or losing anything: as a preview, or in the place of an example that has only been played
     * with.
     */
    public void lookAt(Scene scene, String name) {
        if (isOnlyAnExample()) {
            bookmarks.mark(now, origin().name());
            begin(Lesson.of(scene), DocumentOrigin.example(name));
            return;
        }
        Version kept = now.withoutPreview();
        List<Scene> scenes = new ArrayList<>(kept.lesson().scenes());
        scenes.add(titled(scene, name));
        bookmarks.mark(now, isPreviewing() ? scene().title() : null);
        show(new Version(kept.lesson().withScenes(scenes), scenes.size() - 1, kept));
    }

    /** Goes to one of the lesson's scenes of that kind or, if it has none, looks at an example. */
    public void switchTo(Choice kind) {
        if (kind.equals(scene().puzzle().family())) {
            return;
        }
        Optional<Bookmark> left = bookmarks.of(kind);
        int from = left.map(Bookmark::sceneIndex).orElse(sceneIndex());
        List<Scene> scenes = keptLesson().scenes();
        Optional<Integer> nearest = IntStream.range(0, scenes.size())
                .filter(index -> scenes.get(index).puzzle().family().equals(kind))
                .boxed()
                .min(Comparator.comparingInt(index -> Math.abs(index - from)));
        String exampleLeft = left.map(Bookmark::example).orElse(null);
        if (nearest.isPresent()) {
            bookmarks.mark(now, isPreviewing() ? scene().title() : null);
            show(new Version(keptLesson(), nearest.get()));
        } else if (exampleLeft != null) {
            lookAt(left.orElseThrow().scene(), exampleLeft);
        } else {
            Example first = Examples.firstOf(kind);
            lookAt(first.scene(), first.title());
        }
        bookmarks.restoreIn(scene());
    }

    /** {@code keeper} is asked whenever the user looks away from a scene. What it returns is run when they come back. */
    public void keepPlaceWith(Supplier<Runnable> keeper) {
        bookmarks.addKeeper(keeper);
    }

    /** Whether the scene on show is a preview. */
    public boolean isPreviewing() {
        return now.beforePreview() != null;
    }

    /** Makes any preview one of the lesson's scenes. */
    public void keepPreview() {
        if (isPreviewing()) {
            LessonLimits.checkEdit(keptLesson(), lesson());
            history.record(now.withoutPreview());
            become(new Version(lesson(), sceneIndex()));
        }
    }

    /** Drops any preview, and goes back to where the user was. */
    public void closePreview() {
        if (isPreviewing()) {
            show(now.withoutPreview());
            bookmarks.restoreIn(scene());
        }
    }

    public void showScene(int index) {
        Objects.checkIndex(index, lesson().scenes().size());
        if (isPreviewing() && index == now.withoutPreview().sceneIndex()) {
            closePreview();
        } else {
            show(index == sceneIndex() ? now : new Version(keptLesson(), index));
        }
    }

    /** Changes the scene as one step that can be undone. */
    public void edit(Scene changed) {
        edit(lesson().withScene(sceneIndex(), changed), sceneIndex());
    }

    /** Throws an {@link InputException}, and changes nothing, if the result could not be saved. */
    public void edit(Lesson changed, int sceneToShow) {
        if (!changed.equals(lesson())) {
            LessonLimits.checkEdit(keptLesson(), changed);
            history.record(now);
            become(new Version(changed, sceneToShow));
        }
    }

    /** Changes the scene within the last undo step, as the later parts of one drag do. A preview stays a preview. */
    public void amend(Scene changed) {
        if (!changed.equals(scene())) {
            Lesson amended = lesson().withScene(sceneIndex(), changed);
            if (!isPreviewing()) {
                LessonLimits.checkEdit(lesson(), amended);
            }
            become(new Version(amended, sceneIndex(), now.beforePreview()));
        }
    }

    /** Changes how the window is set for the scene, which is not a step to undo. */
    public void restage(UnaryOperator<Staging> change) {
        amend(scene().withStaging(change.apply(scene().staging())));
    }

    public boolean canUndo() {
        return isPreviewing() || history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        if (isPreviewing()) {
            closePreview();
        } else if (history.canUndo()) {
            become(history.undo(now));
        }
    }

    public void redo() {
        if (history.canRedo()) {
            become(history.redo(now));
        }
    }

    /** {@code written} is the lesson as it was when the save began. */
    public void markSaved(Lesson written, DocumentOrigin at) {
        baseline = new Baseline(written, at);
        fileIntact = true;
        edited.fire();
    }

    /** Whether the user has made something since the document was opened or saved. */
    public boolean hasEdits() {
        return baseline.lacksWorkIn(keptLesson());
    }

    /** Whether dropping the document would lose something: edits, or a version that its file no longer holds. */
    public boolean hasUnsavedWork() {
        return !fileIntact || hasEdits();
    }

    /** The question before unsaved work is dropped. It says what would be lost, and where Save would put it. */
    public String saveQuestion() {
        String loss = hasEdits()
                ? baseline.loss(keptLesson())
                : "the version that is open here, since its file was changed or deleted";
        String warning = "\n\nWithout saving, you would lose " + loss + ".";
        if (origin().kind() == DocumentOrigin.Kind.SAVED) {
            return "Save your changes to " + name() + "?" + warning;
        }
        return "Save your work?" + warning
                + (origin().file() == null
                        ? ""
                        : " Saving makes a new file, and leaves " + origin().name() + " as it is.");
    }

    /** Notices that the file was deleted or changed, after which the document counts as unsaved. */
    public void checkFile() {
        FileStamp stamp = origin().stamp();
        boolean intact = stamp == null || stamp.looksCurrent();
        if (intact != fileIntact) {
            fileIntact = intact;
            edited.fire();
        }
    }

    /** Whether this is an example of one scene that holds no work, even in its history. */
    public boolean isOnlyAnExample() {
        return origin().kind() == DocumentOrigin.Kind.EXAMPLE
                && lesson().scenes().size() == 1
                && !everWorkedOn;
    }

    private static Scene titled(Scene scene, String titleIfNone) {
        return scene.title().isEmpty() ? scene.withText(titleIfNone, scene.notes()) : scene;
    }

    private void begin(Lesson lesson, DocumentOrigin from) {
        openings++;
        history = new History();
        baseline = new Baseline(lesson, from);
        fileIntact = true;
        everWorkedOn = false;
        sources.clear();
        sources.note(lesson, from);
        show(new Version(lesson, 0));
    }

    private void show(Version next) {
        moveTo(next, replaced);
    }

    private void become(Version next) {
        moveTo(next, next.showsTheSameSceneAs(now) ? edited : replaced);
    }

    private void moveTo(Version next, Signal signal) {
        now = next;
        everWorkedOn = everWorkedOn || hasEdits();
        signal.fire();
    }
}
