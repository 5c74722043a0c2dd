package searchlight.model.scene;

import java.util.ArrayList;
import java.util.List;

/** What one file holds: one or more scenes in order. A plain map is a lesson of one untitled scene. */
public record Lesson(String title, List<Scene> scenes) {
    public Lesson {
        if (scenes.isEmpty()) {
            throw new IllegalArgumentException("A lesson has at least one scene");
        }
        scenes = List.copyOf(scenes);
    }

    public static Lesson of(Scene scene) {
        return new Lesson("", List.of(scene));
    }

    public Lesson withScene(int index, Scene scene) {
        List<Scene> changed = new ArrayList<>(scenes);
        changed.set(index, scene);
        return new Lesson(title, changed);
    }
}
