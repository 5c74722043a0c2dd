package searchlight.model.scene;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;

/**
 * What makes one run of a comparison out of its scene.
 *
 * @param settings how the run searches
 * @param others the text of each other setting that it does not share with the scene, by key, such as the order of
 *     successors. The rest follow the scene when that is edited.
 */
public record RunChanges(Settings settings, Map<String, String> others) {
    public RunChanges {
        others = Map.copyOf(others);
    }

    /** The run is the scene with any of its settings changed. */
    static RunChanges between(Scene scene, Scene run) {
        List<Option> shared = scene.options();
        return new RunChanges(
                run.settings(),
                run.options().stream()
                        .filter(option -> Named.find(List.of(Setting.values()), option.key())
                                .isEmpty())
                        .filter(option -> !Scene.SHARED_BY_COMPARED_RUNS.contains(option.key()))
                        .filter(option -> shared.stream()
                                .noneMatch(same -> same.key().equals(option.key())
                                        && same.value().equals(option.value())))
                        .collect(toMap(Option::key, Option::value)));
    }

    Scene applyTo(Scene scene) {
        Scene run = scene;
        for (Option option : scene.options()) {
            String own = others.get(option.key());
            run = own == null ? run : run.with(option.key(), own);
        }
        return run.withSettings(settings.fittedTo(run.puzzle()));
    }
}
