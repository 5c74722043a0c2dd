package searchlight.model.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * What one file holds: one or more scenes in order. A plain map is a lesson of one untitled scene.
 *
 * @param comments those of the file's comments that belong to no scene
 */
public record Lesson(String title, List<Scene> scenes, List<Comment> comments) {
    public Lesson {
        if (scenes.isEmpty()) {
            throw new IllegalArgumentException("A lesson has at least one scene");
        }
        scenes = List.copyOf(scenes);
        comments = List.copyOf(comments);
    }

    public Lesson(String title, List<Scene> scenes) {
        this(title, scenes, List.of());
    }

    /** Whether it is one scene, with nothing written for it. */
    public boolean isBareMap() {
        Scene first = scenes.get(0);
        return scenes.size() == 1
                && first.title().isEmpty()
                && first.notes().isEmpty()
                && first.script().privateNotes().isEmpty()
                && first.script().stops().isEmpty();
    }

    public Lesson withTitle(String changed) {
        return new Lesson(changed, scenes, comments);
    }

    public Lesson withScenes(List<Scene> changed) {
        return new Lesson(title, changed, comments);
    }

    public static Lesson of(Scene scene) {
        return new Lesson("", List.of(scene));
    }

    public Lesson withScene(int index, Scene scene) {
        List<Scene> changed = new ArrayList<>(scenes);
        changed.set(index, scene);
        return withScenes(changed);
    }
}
