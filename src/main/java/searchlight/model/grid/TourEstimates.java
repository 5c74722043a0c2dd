package searchlight.model.grid;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import searchlight.model.formula.Formula;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;

/**
 * Estimates the cost of visiting the goals that a state has left, from the true distances between cells. It keeps a value
 * table for each goal, at 8 bytes a cell, and the cost of the spanning tree of each set of goals that it has met.
 */
public final class TourEstimates {
    private static final String LEFT = "left";
    private static final String NEAREST = "nearest";

    /** The variables of a typed heuristic. */
    static final List<String> FORMULA_NAMES = List.of(LEFT, NEAREST, TourHeuristic.FARTHEST.id(), "h");

    /** One distance that an estimate adds up, between two cells. */
    public record Leg(int from, int to, long cost) {}

    private final TripProblem problem;
    private final List<Integer> goals;
    private final long cheapestStep;
    private final List<ValueTable> toGoal;
    private final IntLongHashMap treeCosts = new IntLongHashMap(); // by the number of a set of goals

    /** Throws a {@link LimitException} if the tables do not fit the budget. */
    TourEstimates(TripPuzzle puzzle, TripProblem problem, Budget budget) {
        this.problem = problem;
        GridPuzzle relaxed = puzzle.withFreeTurns();
        goals = puzzle.goals();
        cheapestStep = relaxed.cheapestStep();
        budget.keepBytes((long) Long.BYTES * goals.size() * puzzle.placeCount());
        if (budget.isSpent(0)) {
            throw new LimitException(budget.explanation());
        }
        toGoal = goals.stream()
                .map(goal -> ValueTable.of(
                        relaxed.withGrid(puzzle.grid(), List.of(), List.of(goal))
                                .problem(),
                        budget))
                .toList();
    }

    /** Completes "h is ...", for a named heuristic or a formula's variable. */
    static Optional<String> meaningOf(String term, TripPuzzle puzzle) {
        String distance = "the cost of the cheapest path"
                + (puzzle.rules().turnCosts() == null
                        ? ""
                        : ", with every move at the lowest price and U-turns allowed,");
        return TourHeuristic.named(term)
                .map(named -> switch (named) {
                    case GOALS_LEFT ->
                        "the number of goals left, times "
                                + Cost.exactText(puzzle.withFreeTurns().cheapestStep());
                    case FARTHEST -> distance + " to the farthest goal left";
                    case SPANNING_TREE ->
                        distance
                                + " to the nearest goal left, plus a minimum spanning tree of those left, in which two goals are as far apart as the cheaper way between them";
                })
                .or(() -> Optional.ofNullable(
                        Map.of(LEFT, "the number of goals left", NEAREST, distance + " to the nearest goal left")
                                .get(term)));
    }

    /** A {@link TourHeuristic} by its id, or a formula. */
    Heuristic heuristic(String setting) {
        return TourHeuristic.named(setting)
                .map(named ->
                        new Heuristic(named.id(), state -> estimate(named, state), Heuristic.Guarantee.CONSISTENT))
                .orElseGet(() -> formula(setting));
    }

    /** The distances that the setting's estimate adds up at this state. None for one that is not made of distances. */
    public List<Leg> legs(String setting, int state) {
        TourHeuristic named = TourHeuristic.named(setting).orElse(TourHeuristic.GOALS_LEFT);
        if (named == TourHeuristic.GOALS_LEFT || problem.isGoal(state)) {
            return List.of();
        }
        return named == TourHeuristic.FARTHEST
                ? List.of(toExtremeGoal(state, true))
                : Stream.concat(Stream.of(toExtremeGoal(state, false)), tree(problem.goalsLeft(state)).stream())
                        .toList();
    }

    private long estimate(TourHeuristic named, int state) {
        if (problem.isGoal(state)) {
            return 0;
        }
        return switch (named) {
            case GOALS_LEFT -> cheapestStep * problem.goalsLeft(state).cardinality();
            case FARTHEST -> toExtremeGoal(state, true).cost();
            case SPANNING_TREE -> sum(toExtremeGoal(state, false).cost(), treeCost(state));
        };
    }

    private Heuristic formula(String text) {
        Formula formula = new Formula(text, FORMULA_NAMES);
        IntToLongFunction estimate = state -> {
            long farthest = estimate(TourHeuristic.FARTHEST, state);
            long tree = estimate(TourHeuristic.SPANNING_TREE, state);
            if (Math.max(farthest, tree) >= Cost.INFINITE) {
                return Cost.INFINITE;
            }
            double[] values = {
                problem.goalsLeft(state).cardinality(),
                problem.isGoal(state)
                        ? 0
                        : Cost.toDouble(toExtremeGoal(state, false).cost()),
                Cost.toDouble(farthest),
                Cost.toDouble(tree)
            };
            synchronized (formula) {
                return formula.cost(values, state, problem::stateName);
            }
        };
        return new Heuristic(text, estimate, Heuristic.Guarantee.NONE);
    }

    /** To the farthest or the nearest of the goals left, of which there must be one. */
    private Leg toExtremeGoal(int state, boolean farthest) {
        int cell = problem.cell(state);
        BitSet left = problem.goalsLeft(state);
        int best = left.nextSetBit(0);
        for (int goal = best; goal >= 0; goal = left.nextSetBit(goal + 1)) {
            long gain = toGoal.get(goal).value(cell) - toGoal.get(best).value(cell);
            best = (farthest ? gain > 0 : gain < 0) ? goal : best;
        }
        return new Leg(cell, goals.get(best), toGoal.get(best).value(cell));
    }

    private synchronized long treeCost(int state) {
        int set = problem.setOf(state);
        if (!treeCosts.containsKey(set)) {
            treeCosts.put(
                    set,
                    tree(problem.goalsLeft(state)).stream().mapToLong(Leg::cost).reduce(0, TourEstimates::sum));
        }
        return treeCosts.get(set);
    }

    /** Prim's algorithm, in time that grows with the square of the number of goals. */
    private List<Leg> tree(BitSet members) {
        List<Leg> edges = new ArrayList<>();
        BitSet outside = (BitSet) members.clone();
        long[] gap = new long[goals.size()]; // by goal: its distance from the tree so far
        int[] anchor = new int[goals.size()]; // by goal: the member of the tree at that distance
        Arrays.fill(gap, Long.MAX_VALUE);
        int joined = outside.nextSetBit(0);
        outside.clear(joined);
        while (!outside.isEmpty()) {
            int next = outside.nextSetBit(0);
            for (int goal = next; goal >= 0; goal = outside.nextSetBit(goal + 1)) {
                long apart = Math.min(
                        toGoal.get(goal).value(goals.get(joined)),
                        toGoal.get(joined).value(goals.get(goal)));
                if (apart < gap[goal]) {
                    gap[goal] = apart;
                    anchor[goal] = joined;
                }
                next = gap[goal] < gap[next] ? goal : next;
            }
            edges.add(new Leg(goals.get(anchor[next]), goals.get(next), gap[next]));
            joined = next;
            outside.clear(joined);
        }
        return edges;
    }

    private static long sum(long cost, long other) {
        return Math.min(Cost.INFINITE, cost + other);
    }
}
