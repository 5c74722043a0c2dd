package searchlight.model.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the search tree is shown.
 *
 * @param sideShape {@link View#TREE} or {@link View#PRUNED_TREE}, when the tree is in the side panel
 * @param sideCamera for the picture in the side panel; null where that picture chooses its own
 * @param folds the nodes that are folded away, or in a pruned tree unfolded, in the order of the clicks
 */
public record TreeStaging(View sideShape, @Nullable Framing sideCamera, List<Fold> folds) {
    public static final TreeStaging DEFAULT = new TreeStaging(View.PRUNED_TREE, null, List.of());

    /** Nodes are numbered within a phase, such as one pass of iterative deepening. */
    public record Fold(int phase, int node) {}

    public TreeStaging {
        folds = List.copyOf(folds);
    }

    public TreeStaging withSide(View shape, @Nullable Framing camera) {
        return new TreeStaging(shape, camera, folds);
    }

    public TreeStaging withFolds(List<Fold> changed) {
        return new TreeStaging(sideShape, sideCamera, changed);
    }

    public List<Integer> foldsIn(int phase) {
        return folds.stream()
                .filter(fold -> fold.phase() == phase)
                .map(Fold::node)
                .toList();
    }

    public TreeStaging toggled(Fold fold) {
        List<Fold> changed = new ArrayList<>(folds);
        if (!changed.remove(fold)) {
            changed.add(fold);
        }
        return withFolds(changed);
    }
}
