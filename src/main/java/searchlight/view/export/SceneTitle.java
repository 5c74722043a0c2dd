package searchlight.view.export;

import java.util.List;
import searchlight.model.place.Places;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.view.picture.catalog.Pictures;

/** What heads a scene's page. */
public final class SceneTitle {
    private SceneTitle() {}

    /** The scene's own title, or else one such as "A* from Arad to Bucharest". */
    public static String of(Scene scene) {
        if (!scene.title().isBlank()) {
            return scene.title();
        }
        Places places = scene.puzzle().places();
        if (scene.has(RunTrait.VALUE_TABLE)) {
            return "The value table" + sole(" for the goal ", places.goals(), places);
        }
        String subject = scene.staging().comparison().isEmpty()
                ? scene.settings().algorithm().label()
                : "Searches";
        String ends = sole(" from ", places.starts(), places) + sole(" to ", places.goals(), places);
        return subject + (ends.isEmpty() ? " on the " + scene.puzzle().summary() : ends);
    }

    /** The title of an exported picture. A map says what it is, so it needs none, but a search tree does. */
    public static String ofFigure(Scene scene) {
        return scene.title().isBlank() && Pictures.viewOf(scene).isTree() ? "Search tree: " + of(scene) : scene.title();
    }

    /** What a reader needs to know to check a search tree: the settings, and how h is worked out. Empty for a map. */
    static List<String> subtitle(Scene scene) {
        if (scene.title().isBlank() || !Pictures.viewOf(scene).isTree()) {
            return List.of();
        }
        String rule = scene.settings().uses(Setting.HEURISTIC)
                ? scene.puzzle().heuristicRule(scene.settings().heuristic())
                : "";
        return List.of(WorksheetConventions.settings(scene), rule);
    }

    private static String sole(String preposition, List<Integer> ends, Places places) {
        return ends.size() == 1 ? preposition + places.placeName(ends.get(0)) : "";
    }
}
