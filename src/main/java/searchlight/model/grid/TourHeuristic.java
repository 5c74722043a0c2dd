package searchlight.model.grid;

import java.util.List;
import java.util.Optional;
import searchlight.model.option.Named;
import searchlight.model.problem.Heuristic;

/** The estimates for visiting every goal. All are consistent. {@link TourEstimates} works them out. */
enum TourHeuristic implements Named {
    GOALS_LEFT("goals-left", "Goals left"),
    FARTHEST("farthest", "Farthest goal"),
    SPANNING_TREE("spanning-tree", "Spanning tree");

    private final String id;
    private final String label;

    TourHeuristic(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** The one that a setting names; none for zero, exact or a formula. */
    static Optional<TourHeuristic> named(String setting) {
        return setting.equals(Heuristic.DEFAULT.id())
                ? Optional.of(SPANNING_TREE)
                : Named.find(List.of(values()), setting);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }
}
