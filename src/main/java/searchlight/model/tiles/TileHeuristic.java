package searchlight.model.tiles;

import java.util.List;
import java.util.Optional;
import searchlight.model.option.Named;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Heuristic;

/** The heuristics for sliding tiles, each at least as large as the one before. All are consistent, and none counts the blank. */
public enum TileHeuristic implements NamedConstant {
    MISPLACED("Misplaced tiles", "the number of tiles that are not on their goal squares"),
    MANHATTAN("Manhattan", "the sum of each tile's rows and columns from its goal square"),
    LINEAR_CONFLICT(
            "Linear conflict",
            "the Manhattan distance, plus 2 for each tile that must leave its goal row or column to let others by"),
    EXACT("Exact", "the true number of moves to the goal");

    private final String label;
    private final String meaning;

    TileHeuristic(String label, String meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    /** The one that a setting names; none for zero or a formula. */
    public static Optional<TileHeuristic> named(String setting) {
        return setting.equals(Heuristic.DEFAULT.id()) ? Optional.of(MANHATTAN) : Named.find(List.of(values()), setting);
    }

    @Override
    public String label() {
        return label;
    }

    /** Completes "h is ...". */
    String meaning() {
        return meaning;
    }
}
