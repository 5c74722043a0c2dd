package searchlight.model.grid;

import java.util.Optional;
import searchlight.model.option.Words;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.search.ValueTable;

/** Searches a trip, and makes its heuristics and its value table. */
record TripSolver(TripPuzzle puzzle) {
    Run solve(Settings settings, Budget budget) {
        if (!puzzle.rules().everyGoal()) {
            return search(settings, budget);
        }
        // The quick plan is made first, so that there is one to show if the search runs out of time.
        Run nearestFirst = NearestFirst.run(puzzle, budget);
        if (settings.algorithm() == NearestFirst.ALGORITHM) {
            return nearestFirst;
        }
        Run run = puzzle.whyUncheckable()
                .map(reason -> Run.unsearched(Status.LIMIT, reason))
                .orElseGet(() -> search(settings, budget));
        boolean gaveUp = run.status() == Status.LIMIT
                && (budget.isStopped() || run.phases().isEmpty());
        if (!gaveUp || nearestFirst.status() == Status.LIMIT) {
            return run;
        }
        return nearestFirst.plan() == null
                ? nearestFirst
                : nearestFirst
                        .withNote(run.note())
                        .withNote("This plan always walks to the nearest goal, and may not be the shortest.");
    }

    Optional<Plan> cheapestPlan(Budget budget) {
        Run run = puzzle.whyUncheckable().isPresent() ? null : search(Settings.defaultsFor(puzzle), budget);
        return run != null && run.optimal() ? Optional.ofNullable(run.plan()) : Optional.empty();
    }

    private Run search(Settings settings, Budget budget) {
        TripProblem problem = puzzle.problem();
        return ((ClassicAlgorithm) settings.algorithm())
                .run(problem, () -> heuristic(settings.heuristic(), problem, budget), settings, budget);
    }

    StateSpace space(String heuristic, Budget budget) {
        puzzle.whyUncheckable().ifPresent(reason -> {
            throw new LimitException(reason);
        });
        TripProblem problem = puzzle.problem();
        return new StateSpace(problem, heuristic(heuristic, problem, budget));
    }

    private Heuristic heuristic(String setting, TripProblem problem, Budget budget) {
        if (setting.equals(Heuristic.ZERO_CHOICE.id())) {
            return Heuristic.ZERO;
        }
        if (setting.equals(Heuristic.EXACT_CHOICE.id())) {
            return values(problem, budget).asHeuristic();
        }
        if (puzzle.rules().everyGoal()) {
            TourEstimates estimates = new TourEstimates(puzzle, problem, budget);
            problem.keep(estimates);
            return estimates.heuristic(setting);
        }
        Heuristic ofCells = puzzle.withFreeTurns().heuristic(setting, budget);
        return new Heuristic(ofCells.name(), state -> ofCells.estimate(problem.cell(state)), ofCells.guarantee());
    }

    ValueTable values(TripProblem problem, Budget budget) {
        if (!puzzle.hasValuesOfStates()) {
            throw new LimitException(
                    "A value table holds at most " + Words.count(TripPuzzle.MOST_VALUED_STATES, "state")
                            + ", and this trip has more. Try fewer goals or a smaller map.");
        }
        problem.numberEveryState();
        return ValueTable.of(problem, budget);
    }
}
