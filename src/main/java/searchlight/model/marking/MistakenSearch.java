package searchlight.model.marking;

import java.util.List;
import java.util.stream.Stream;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.search.NodeChooser;

/**
 * One way to make a mistake.
 *
 * @param what completes "This is ...", as in "what A* gives if h is left out"
 * @param settings those that the student went by, as far as settings can say
 * @param freedom what the student also chose freely
 */
public record MistakenSearch(
        Mistake mistake, String what, Settings settings, NodeChooser.Freedom freedom, Habit habit) {
    /** What the student does that no setting can say. */
    public enum Habit {
        NONE,
        /** Ranks nodes with their last move's cost in place of g. */
        FORGETS_ROUTE,
        /** Searches rightly, and writes down the path. */
        WRITES_PATH
    }

    /** Every way to go wrong on this scene, the likeliest first. */
    public static List<MistakenSearch> on(Scene scene) {
        return Stream.of(Mistake.values())
                .flatMap(mistake -> mistake.searches(new ChangedSearches(mistake, scene)))
                .toList();
    }

    /** Whether its settings alone make the search, so that a scene can show it. */
    public boolean isAllInSettings() {
        return freedom == NodeChooser.Freedom.NONE && habit == Habit.NONE;
    }

    MistakenSearch with(NodeChooser.Freedom newFreedom) {
        return new MistakenSearch(mistake, what, settings, newFreedom, habit);
    }

    MistakenSearch with(Habit newHabit) {
        return new MistakenSearch(mistake, what, settings, freedom, newHabit);
    }
}
