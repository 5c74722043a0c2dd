package searchlight.controller.document;

import org.jspecify.annotations.Nullable;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/**
 * The document at one time: its scenes, and which is on show.
 *
 * @param beforePreview what to go back to if the last scene is only a preview; otherwise null
 */
record Version(Lesson lesson, int sceneIndex, @Nullable Version beforePreview) {
    Version(Lesson lesson, int sceneIndex) {
        this(lesson, sceneIndex, null);
    }

    Scene scene() {
        return lesson.scenes().get(sceneIndex);
    }

    Version withoutPreview() {
        return beforePreview == null ? this : beforePreview;
    }

    /** Whether the two differ at most by an edit to the scene on show. */
    boolean showsTheSameSceneAs(Version other) {
        return sceneIndex == other.sceneIndex
                && scene().puzzle().family().equals(other.scene().puzzle().family())
                && lesson.withScene(sceneIndex, other.scene()).scenes().equals(other.lesson.scenes());
    }
}
