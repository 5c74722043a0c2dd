package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.OpenWork;
import searchlight.format.lesson.LessonLimits;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;

/**
 * Builds a lesson out of views. Edits go straight into the scene on show, so Save keeps what is on screen. Adding a view
 * therefore puts that scene back as it came on show: the changes belong to the new scene.
 */
public final class LessonEditor {
    /**
     * What the teacher says of a view that is to be a scene.
     *
     * @param step where it opens, as in {@link Scene#step}
     */
    public record Description(String title, String notes, String privateNotes, int step, Staging staging) {
        private Scene appliedTo(Scene scene) {
            return scene.withText(title, notes)
                    .withScript(scene.script().withPrivateNotes(privateNotes))
                    .withStep(step)
                    .withStaging(staging);
        }
    }

    private final Document document;
    private Scene asShown;
    private DocumentOrigin origin;

    public LessonEditor(Document document) {
        this.document = document;
        asShown = document.scene();
        origin = document.origin();
        document.replaced().listen(this::settle);
        document.edited().listen(this::follow);
    }

    public int count() {
        return document.lesson().scenes().size();
    }

    /** Adds what is on screen after the scene on show. A map that has no words yet becomes the first scene itself. */
    public void addView(Description description) {
        Scene now = document.scene();
        if (isUndescribed()) {
            update(document.lesson().title(), description);
            return;
        }
        List<Stop> oldStops = asShown.script().stops();
        List<Stop> newStops = now.script().stops().stream()
                .filter(stop -> !oldStops.contains(stop))
                .toList();
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        // Restore the view, but keep the current title and notes, which Undo may have changed.
        scenes.set(
                document.sceneIndex(),
                asShown.withText(now.title(), now.notes())
                        .withScript(now.script().withStops(oldStops)));
        scenes.add(document.sceneIndex() + 1, description.appliedTo(now.withScript(Script.NONE.withStops(newStops))));
        replace(scenes, document.sceneIndex() + 1);
    }

    /** Goes back to a parked lesson, and adds what was on screen after the scene that it shows. */
    public void addViewTo(OpenWork parked, Description description) {
        Scene added = description.appliedTo(document.scene());
        List<Scene> scenes = new ArrayList<>(parked.lesson().scenes());
        scenes.add(added);
        LessonLimits.checkEdit(parked.lesson(), parked.lesson().withScenes(scenes));
        document.returnTo(parked);
        addAll(Lesson.of(added), "");
    }

    /** The number of the scene that {@link #addView} would make. */
    public int nextNumber() {
        return isUndescribed() ? 1 : count() + 1;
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

    /** Keeps what is on screen as the scene on show. */
    public void update(String lessonTitle, Description description) {
        Lesson changed = document.lesson().withScene(document.sceneIndex(), description.appliedTo(document.scene()));
        document.edit(changed.withTitle(lessonTitle), document.sceneIndex());
        settle();
    }

    public boolean canMove(int direction) {
        return document.sceneIndex() + direction >= 0 && document.sceneIndex() + direction < count();
    }

    /** Moves the scene on show, so that it comes to have this index. */
    public void moveTo(int index) {
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        scenes.add(index, scenes.remove(document.sceneIndex()));
        replace(scenes, index);
    }

    /** Moves the scene on show one place later (1) or earlier (-1), if there is room. */
    public void move(int direction) {
        if (canMove(direction)) {
            moveTo(document.sceneIndex() + direction);
        }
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

    private boolean isUndescribed() {
        return count() == 1
                && document.scene().title().isEmpty()
                && document.scene().notes().isEmpty();
    }

    private void replace(List<Scene> scenes, int sceneToShow) {
        document.edit(document.lesson().withScenes(scenes), sceneToShow);
    }

    /** Saving makes the changes the scene's own. So does marking a stop, unless it is a stop in some other search. */
    private void follow() {
        Scene now = document.scene();
        boolean saved = document.origin().kind() == DocumentOrigin.Kind.SAVED && !document.hasUnsavedWork();
        if (saved || !origin.equals(document.origin())) {
            settle();
        } else if (now.asksTheSameAs(asShown)
                && now.staging().comparison().equals(asShown.staging().comparison())) {
            asShown = asShown.withScript(now.script());
        }
    }

    private void settle() {
        asShown = document.scene();
        origin = document.origin();
    }
}
