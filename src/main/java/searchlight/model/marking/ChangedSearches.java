package searchlight.model.marking;

import java.util.stream.Stream;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.search.NodeChooser;

/** Makes a mistake's searches by changing a scene's own, and puts each change into words. */
record ChangedSearches(Mistake mistake, Scene scene) {
    Settings right() {
        return scene.settings();
    }

    boolean addsCostAndEstimate() {
        return right().algorithm() == ClassicAlgorithm.ASTAR || right().algorithm() == ClassicAlgorithm.WEIGHTED_ASTAR;
    }

    Scene running(Algorithm algorithm) {
        return scene.with(Setting.ALGORITHM, algorithm);
    }

    /** Nothing, where the scene's algorithm has no such setting or already has this value. */
    Stream<MistakenSearch> setting(Setting setting, Named value, String condition) {
        return right().uses(setting)
                ? Stream.of(scene.with(setting.id(), value.id()))
                        .filter(changed -> !changed.options().equals(scene.options()))
                        .map(changed -> to(changed, condition))
                : Stream.empty();
    }

    /** {@code subject} is what follows the rule, such as "ties". */
    Stream<MistakenSearch> rule(Setting setting, Named rule, String subject) {
        return setting(setting, rule, subject + " follow another rule (" + inSentence(rule) + ")");
    }

    /** Nothing, where the algorithm is the scene's own or is not offered. */
    Stream<MistakenSearch> algorithm(Algorithm other) {
        return other != right().algorithm() && scene.puzzle().algorithms().contains(other)
                ? Stream.of(described(running(other), gives(other)))
                : Stream.empty();
    }

    /** {@code condition} completes "what A* gives if ...". */
    MistakenSearch to(Scene changed, String condition) {
        return described(changed, gives(right().algorithm()) + " if " + condition);
    }

    MistakenSearch described(Scene changed, String what) {
        return new MistakenSearch(
                mistake, what, changed.settings(), NodeChooser.Freedom.NONE, MistakenSearch.Habit.NONE);
    }

    static String inSentence(Named entry) {
        return Words.uncapitalised(entry.label());
    }

    private static String gives(Algorithm algorithm) {
        return "what " + Words.uncapitalised(algorithm.noun()) + " gives";
    }
}
