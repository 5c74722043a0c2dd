package searchlight.model.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.trace.Trace;

/**
 * How the window is set for a scene, beyond its layers.
 *
 * @param panel the side panel's title in lower case, such as "frontier"; empty where it is closed
 * @param camera null where the picture chooses its own
 * @param selectedPlace or {@link Trace#NONE}
 * @param selectedNode a node of the phase in which the scene opens, or {@link Trace#NONE}
 * @param comparison the runs that are shown side by side; empty where the scene is one run
 */
public record Staging(
        String panel,
        @Nullable Framing camera,
        TreeStaging tree,
        int selectedPlace,
        int selectedNode,
        List<RunChanges> comparison) {
    public static final Staging NONE = new Staging("", null, TreeStaging.DEFAULT, Trace.NONE, Trace.NONE, List.of());
    public static final int FEWEST_RUNS = 2;
    public static final int MOST_RUNS = 4;

    public Staging {
        comparison = List.copyOf(comparison);
    }

    public Staging withPanel(String changed) {
        return new Staging(changed, camera, tree, selectedPlace, selectedNode, comparison);
    }

    public Staging withCamera(@Nullable Framing changed) {
        return new Staging(panel, changed, tree, selectedPlace, selectedNode, comparison);
    }

    public Staging withTree(TreeStaging changed) {
        return new Staging(panel, camera, changed, selectedPlace, selectedNode, comparison);
    }

    public Staging withSelection(int place, int node) {
        return new Staging(panel, camera, tree, place, node, comparison);
    }

    public Staging withComparison(List<RunChanges> changed) {
        return new Staging(panel, camera, tree, selectedPlace, selectedNode, changed);
    }

    boolean namesNodes() {
        return selectedNode != Trace.NONE || !tree.folds().isEmpty();
    }

    /** For another search, in which the nodes' numbers would mean something else. */
    Staging withoutNodes() {
        return withSelection(selectedPlace, Trace.NONE).withTree(tree.withFolds(List.of()));
    }
}
