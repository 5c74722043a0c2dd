package searchlight.model.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import searchlight.model.formula.PlaceFormula;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.RouteProblem;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.search.ValueTable;

/** A puzzle for one traveller. Its states are its places, so it also has a value table and a policy. */
public interface RoutePuzzle extends MapPuzzle {
    RouteProblem problem();

    /** One of the puzzle's own heuristics or its default, by id. */
    Heuristic ownHeuristic(String id);

    /** Any heuristic that {@link #checkHeuristic} accepts. The puzzle must have a goal. */
    default Heuristic heuristic(String id, Budget budget) {
        if (id.equals(Heuristic.ZERO_CHOICE.id())) {
            return Heuristic.ZERO;
        }
        if (isFormula(id)) {
            return new Heuristic(
                    id,
                    PlaceFormula.costs(id, this, () -> heuristic(Heuristic.DEFAULT.id(), budget), budget),
                    Heuristic.Guarantee.NONE);
        }
        return id.equals(Heuristic.EXACT_CHOICE.id())
                ? ValueTable.of(problem(), budget).asHeuristic()
                : ownHeuristic(id);
    }

    @Override
    default List<String> formulaNames() {
        return PlaceFormula.names(this, true);
    }

    @Override
    default StateSpace space(String heuristic, Budget budget) {
        return new StateSpace(problem(), heuristic(heuristic, budget));
    }

    /** One traveller's states are the same from any start. */
    @Override
    default Puzzle forHeuristicCheck() {
        return withStarts(List.of());
    }

    @Override
    default Optional<Plan> cheapestPlan(Budget budget) {
        try {
            return starts().stream().findFirst().flatMap(ValueTable.of(problem(), budget)::planFrom);
        } catch (LimitException limit) {
            return Optional.empty();
        }
    }

    @Override
    default int mostStarts() {
        return 1;
    }

    @Override
    default Optional<String> missingEnd() {
        if (starts().isEmpty()) {
            return Optional.of("start");
        }
        return goals().isEmpty() ? Optional.of("goal") : Optional.empty();
    }

    @Override
    default List<Algorithm> algorithms() {
        return List.of(ClassicAlgorithm.values());
    }

    @Override
    default Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        return ((ClassicAlgorithm) settings.algorithm())
                .run(problem(), () -> heuristic(settings.heuristic(), budget), settings, budget);
    }
}
