package searchlight.model.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;

/** Every state of a puzzle with its estimate and its true cost: what both the check and the hunt for a bad start read. */
public final class HeuristicSurvey {
    /** Limits the check of a sensorless maze: the number of states times the number of tokens may not exceed this. */
    public static final int MOST_TOKENS_IN_STATES = 2_000_000;

    private static final int STATES_BETWEEN_BUDGET_CHECKS = 1024;

    final Problem problem;
    final Heuristic heuristic;
    final ValueTable values;

    private final HeuristicOnPuzzle subject;
    private final IntPredicate isState;

    private HeuristicSurvey(HeuristicOnPuzzle subject, StateSpace space, IntPredicate isState, ValueTable values) {
        this.subject = subject;
        problem = space.problem();
        heuristic = space.heuristic();
        this.isState = isState;
        this.values = values;
    }

    /**
     * One traveller's states are all its open places. Otherwise they are those that can be reached from the start.
     *
     * @throws LimitException if there are too many, or the budget runs out
     */
    public static HeuristicSurvey of(HeuristicOnPuzzle subject, Budget budget) {
        Puzzle puzzle = subject.puzzle();
        subject.missingEnd().ifPresent(end -> {
            throw new InputException("Place a " + end + " to check the heuristic.");
        });
        puzzle.whyUncheckable().ifPresent(reason -> {
            throw new LimitException(reason);
        });
        StateSpace space = puzzle.space(subject.heuristic(), budget);
        if (puzzle instanceof RoutePuzzle && space.problem() instanceof RouteProblem route) {
            return new HeuristicSurvey(subject, space, puzzle.places()::isOpen, ValueTable.of(route, budget));
        }
        ReachableStates reachable = ReachableStates.explore(
                space.problem(),
                MOST_TOKENS_IN_STATES / Math.max(1, puzzle.places().starts().size()),
                budget);
        return new HeuristicSurvey(subject, space, reachable::contains, ValueTable.of(reachable, budget));
    }

    static LimitException unfinished(Budget budget) {
        return new LimitException("The check is not finished. " + budget.explanation());
    }

    IntStream states() {
        return IntStream.range(0, problem.stateCount()).filter(isState);
    }

    /** Tests every state and move. Of equally bad offenders, the first is the worst. */
    public HeuristicVerdict verdict(Budget budget) {
        Inspection inspection = new Inspection();
        states().forEach(state -> {
            if (inspection.states % STATES_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(0)) {
                throw unfinished(budget);
            }
            long h = heuristic.estimate(state);
            inspection.checkState(state, h);
            inspection.checkMoves(state, h);
        });
        return inspection.verdict();
    }

    StateEstimate estimate(int state) {
        return new StateEstimate(
                problem.stateName(state),
                Arrays.stream(problem.places(state)).boxed().toList(),
                heuristic.estimate(state),
                values.value(state));
    }

    private final class Inspection {
        private final Successors successors = new Successors();
        private final BitSet tooHigh = new BitSet();
        private final BitSet dropping = new BitSet();
        private long states;
        private long moves;
        private long overestimates;
        private long drops;
        private long goalsAboveZero;
        private long greatestExcess;
        private long greatestFall;
        private @Nullable StateEstimate worstOverestimate;
        private @Nullable InconsistentMove worstDrop;

        void checkState(int state, long h) {
            states++;
            long excess = h - values.value(state);
            if (excess > 0) {
                overestimates++;
                goalsAboveZero += values.value(state) == 0 ? 1 : 0;
                mark(state, tooHigh);
            }
            if (excess > greatestExcess) {
                greatestExcess = excess;
                worstOverestimate = estimate(state);
            }
        }

        void checkMoves(int state, long h) {
            problem.successors(state, successors);
            moves += successors.size();
            for (int index = 0; index < successors.size(); index++) {
                long fall = h - heuristic.estimate(successors.state(index)) - successors.cost(index);
                if (fall > 0) {
                    drops++;
                    mark(state, dropping);
                }
                if (fall > greatestFall) {
                    greatestFall = fall;
                    worstDrop = new InconsistentMove(
                            estimate(state), estimate(successors.state(index)), successors.cost(index));
                }
            }
        }

        /**
         * Marks the state's place, if it has just one. A token on a bad cell makes every set that holds it bad,
         * wherever the other tokens stand, so marking the cells of whole sets would mark the whole map.
         */
        private void mark(int state, BitSet marks) {
            int[] places = problem.places(state);
            if (places.length == 1) {
                marks.set(places[0]);
            }
        }

        HeuristicVerdict verdict() {
            dropping.andNot(tooHigh);
            return new HeuristicVerdict(
                    subject,
                    heuristic.name(),
                    states,
                    moves,
                    overestimates,
                    drops,
                    goalsAboveZero,
                    worstOverestimate,
                    worstDrop,
                    tooHigh,
                    dropping);
        }
    }
}
