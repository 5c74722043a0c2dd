package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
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

    /**
     * The corner of a heading, as in "A*  ·  2 of 7". It names the method, since an audience sees no settings. Compared
     * runs have their own names.
     */
    public static String corner(Scene scene, @Nullable Run run, String position) {
        Algorithm algorithm = scene.settings().algorithm();
        String method = scene.task() != Task.SEARCH
                ? scene.task().label()
                : run == null ? algorithm.label() : algorithm.labelAfter(run);
        return Stream.of(scene.staging().comparison().isEmpty() ? method : "", position)
                .filter(part -> !part.isEmpty())
                .collect(joining("  ·  "));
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
