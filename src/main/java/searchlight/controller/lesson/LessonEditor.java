package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Timeline;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;

/**
 * Builds a lesson out of views, and walks through one. Edits go straight into the scene on show, so Save keeps what is on
 * screen. Adding a view therefore puts that scene back as it came on show: the changes belong to the new scene.
 */
public final class LessonEditor {
    private final Workbench workbench;
    private final Document document;
    private Scene asShown;
    private DocumentOrigin origin;

    public LessonEditor(Workbench workbench) {
        this.workbench = workbench;
        document = workbench.document();
        asShown = document.scene();
        origin = document.origin();
        document.replaced().listen(this::settle);
        document.edited().listen(() -> {
            if (!document.hasUnsavedWork() && document.origin().kind() == DocumentOrigin.Kind.SAVED
                    || !origin.equals(document.origin())) {
                settle();
            }
        });
    }

    /** Whether the document is more than a bare map. */
    public boolean isLesson() {
        return count() > 1
                || !document.scene().title().isEmpty()
                || !document.scene().notes().isEmpty();
    }

    public int count() {
        return document.lesson().scenes().size();
    }

    /** Adds what is on screen, step included, after the scene on show. A bare map becomes the first scene itself. */
    public void addView(String title, String notes) {
        if (!isLesson()) {
            update(document.lesson().title(), title, notes);
            return;
        }
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        // Its words are no part of the view, and Undo may have changed them since.
        scenes.set(
                document.sceneIndex(),
                asShown.withText(document.scene().title(), document.scene().notes())
                        .withScript(document.scene().script()));
        scenes.add(document.sceneIndex() + 1, view().withText(title, notes).withScript(Script.NONE));
        replace(scenes, document.sceneIndex() + 1);
    }

    /** Adds another file's scenes after the one on show. */
    public void addAll(Lesson other, String titleIfNone) {
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        scenes.addAll(
                document.sceneIndex() + 1,
                other.scenes().stream()
                        .map(scene -> scene.title().isEmpty() ? scene.withText(titleIfNone, scene.notes()) : scene)
                        .toList());
        replace(scenes, document.sceneIndex() + 1);
    }

    /** Keeps what is on screen, step included, as the scene on show. */
    public void update(String lessonTitle, String title, String notes) {
        Lesson changed = document.lesson().withScene(document.sceneIndex(), view().withText(title, notes));
        document.edit(changed.withTitle(lessonTitle), document.sceneIndex());
        settle();
    }

    public boolean canMove(int direction) {
        return document.sceneIndex() + direction >= 0 && document.sceneIndex() + direction < count();
    }

    /** Moves the scene on show one place later (1) or earlier (-1). */
    public void move(int direction) {
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        Collections.swap(scenes, document.sceneIndex(), document.sceneIndex() + direction);
        replace(scenes, document.sceneIndex() + direction);
    }

    public void delete() {
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        scenes.remove(document.sceneIndex());
        replace(scenes, Math.min(document.sceneIndex(), scenes.size() - 1));
    }

    /** Shows the next (1) or previous (-1) scene, if there is one. */
    public void turn(int direction) {
        if (canMove(direction)) {
            document.showScene(document.sceneIndex() + direction);
        }
    }

    /** A clicker's forward button: the next step, and after the last one the next scene. */
    public void advance() {
        Playback playback = workbench.playback();
        if (playback.position() < playback.end() || playback.partsLeft() > 0) {
            playback.step(1);
        } else if (!isAwaitingAnswer()) {
            turn(1);
        }
    }

    /** Retraces {@link #advance}: back to where the scene opens, then to the end of the one before. */
    public void retreat() {
        Playback playback = workbench.playback();
        if (playback.position() > workbench.timeline().positionOf(document.scene()) || !canMove(-1)) {
            playback.step(-1);
        } else if (!isAwaitingAnswer()) {
            turn(-1);
            workbench.landAt(Timeline::end);
        }
    }

    /** A second press that comes before a quick answer must not skip the scene, but a slow search can be passed by. */
    private boolean isAwaitingAnswer() {
        return workbench.solver().isBusy() && !workbench.isSlow();
    }

    private Scene view() {
        Playback playback = workbench.playback();
        boolean atAnswer = playback.position() == playback.searchEnd() && playback.position() > 0;
        return document.scene().withStep(atAnswer ? Scene.END : playback.position());
    }

    private void replace(List<Scene> scenes, int sceneToShow) {
        document.edit(document.lesson().withScenes(scenes), sceneToShow);
    }

    private void settle() {
        asShown = document.scene();
        origin = document.origin();
    }
}
