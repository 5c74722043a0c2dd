package searchlight.model.grid;

import java.util.List;
import java.util.Optional;
import searchlight.model.option.Named;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Heuristic;

/** The estimates for visiting every goal. All are consistent. {@link TourEstimates} works them out. */
enum TourHeuristic implements NamedConstant {
    GOALS_LEFT("Goals left"),
    FARTHEST("Farthest goal"),
    SPANNING_TREE("Spanning tree");

    private final String label;

    TourHeuristic(String label) {
        this.label = label;
    }

    /** The one that a setting names; none for zero, exact or a formula. */
    static Optional<TourHeuristic> named(String setting) {
        return setting.equals(Heuristic.DEFAULT.id())
                ? Optional.of(SPANNING_TREE)
                : Named.find(List.of(values()), setting);
    }

    @Override
    public String label() {
        return label;
    }
}
