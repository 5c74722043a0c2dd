package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.document.Document;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/** Copies, describes, moves and deletes the scene on show. Each is one step that can be undone. */
public record LessonEditor(Document document) {
    /**
     * What the teacher says of a scene.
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

    public int count() {
        return document.lesson().scenes().size();
    }

    /** Adds a copy of the scene on show after it, and shows the copy. A file's comments stay with the original. */
    public void copy() {
        Scene scene = document.scene();
        List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
        scenes.add(document.sceneIndex() + 1, scene.withScript(scene.script().withoutLayout()));
        replace(scenes, document.sceneIndex() + 1);
    }

    public void describe(String lessonTitle, Description description) {
        Lesson changed = document.lesson().withScene(document.sceneIndex(), description.appliedTo(document.scene()));
        document.edit(changed.withTitle(lessonTitle), document.sceneIndex());
        document.keepPreview();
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

    /** The last remaining scene stays. */
    public void delete() {
        if (document.isPreviewing()) {
            document.closePreview();
        } else if (count() > 1) {
            List<Scene> scenes = new ArrayList<>(document.lesson().scenes());
            scenes.remove(document.sceneIndex());
            replace(scenes, Math.min(document.sceneIndex(), scenes.size() - 1));
        }
    }

    /** Shows the scene so many places later or earlier, if there is one. */
    public void turn(int direction) {
        if (canMove(direction)) {
            document.showScene(document.sceneIndex() + direction);
        }
    }

    private void replace(List<Scene> scenes, int sceneToShow) {
        document.edit(document.lesson().withScenes(scenes), sceneToShow);
    }
}
