package searchlight.model.check;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.ForwardingProblem;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Revisit;

/**
 * The outcome of a hunt for a start from which A* returns a path that is not the cheapest.
 *
 * @param start null if no such start was found
 * @param puzzle the puzzle from that start, likewise
 */
public record BadStartHunt(
        @Nullable StateEstimate start, @Nullable Puzzle puzzle, String sentence) {

    /** Runs A*, under the other settings as they are, from each state in turn. The nearest come first, as the easiest to follow. */
    public static BadStartHunt find(Puzzle puzzle, Settings settings, Budget budget) {
        HeuristicSurvey survey = HeuristicSurvey.of(HeuristicOnPuzzle.of(puzzle, settings), budget);
        HeuristicVerdict verdict = survey.verdict(budget);
        Revisit rule = ClassicAlgorithm.ASTAR
                .strategy(() -> survey.heuristic, settings)
                .revisit();
        if (verdict.isAdmissible()
                && settings.goalTest() == GoalTest.ON_REMOVAL
                && (rule.heedsLateRoutes() || (verdict.isConsistent() && rule != Revisit.NEVER))) {
            return none("There is none: h is admissible and "
                    + (verdict.isConsistent()
                            ? "consistent"
                            : rule.closesStates() ? "closed states are reopened" : "no state is closed")
                    + ", so A* finds a cheapest path from every start.");
        }
        int[] starts = candidates(survey, Math.max(1, puzzle.places().starts().size()));
        for (int tried = 0; tried < starts.length; tried++) {
            int start = starts[tried];
            Budget attempt = budget.part(1, budget.nodeLimit());
            Run run = ClassicAlgorithm.ASTAR.run(
                    new From(survey.problem, start), () -> survey.heuristic, settings, attempt);
            if (run.status() == Status.LIMIT) {
                attempt.reached().ifPresent(budget::stop);
                return none("None found among the nearest " + Words.number(tried) + " of "
                        + Words.count(starts.length, "start") + ", but there may be one. "
                        + (budget.isStopped() ? budget.explanation() : run.note()));
            }
            long cost = run.plan() == null ? Cost.INFINITE : run.plan().cost();
            if (cost > survey.values.value(start)) {
                return found(puzzle.startingFrom(survey.problem, start), survey.estimate(start), cost);
            }
        }
        return none("There is none. A* was run from every start that can reach the goal, " + Words.number(starts.length)
                + " in all, and found a cheapest path each time.");
    }

    /** States with as many tokens as the puzzle has now go before the others. */
    private static int[] candidates(HeuristicSurvey survey, int tokens) {
        int[] states = survey.states().filter(survey.values::reachesGoal).toArray();
        BitSet others = new BitSet();
        Arrays.stream(states)
                .filter(state -> survey.problem.places(state).length != tokens)
                .forEach(others::set);
        return IndirectSort.mergesort(
                states,
                (one, other) -> others.get(one) != others.get(other)
                        ? Boolean.compare(others.get(one), others.get(other))
                        : Long.compare(survey.values.value(one), survey.values.value(other)));
    }

    private static BadStartHunt found(Puzzle moved, StateEstimate start, long cost) {
        String result = cost >= Cost.INFINITE
                ? "no path"
                : "a path that costs " + HeuristicVerdict.text(cost, start.trueCost());
        return new BadStartHunt(
                start,
                moved,
                "From " + start.name() + ", A* returns " + result + ". The cheapest costs "
                        + HeuristicVerdict.text(start.trueCost(), cost) + ".");
    }

    private static BadStartHunt none(String sentence) {
        return new BadStartHunt(null, null, sentence);
    }

    /** The same problem from another start. */
    private static final class From extends ForwardingProblem {
        private final int start;

        From(Problem problem, int start) {
            super(problem);
            this.start = start;
        }

        @Override
        public int start() {
            return start;
        }
    }
}
