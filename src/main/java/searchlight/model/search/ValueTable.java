package searchlight.model.search;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;

/** The cost from every place to the nearest goal, and the policy that follows from it. Eight bytes a place. */
public final class ValueTable {
    private static final int PLACES_BETWEEN_BUDGET_CHECKS = 4096;

    private final RouteProblem problem;
    private final long[] values;
    private long largest;

    private ValueTable(RouteProblem problem) {
        this.problem = problem;
        values = new long[problem.stateCount()];
        Arrays.fill(values, Cost.INFINITE);
    }

    /**
     * Dijkstra's algorithm from the goals. Unlike {@link ValueFill} it records nothing, so it fits the largest maps.
     *
     * @throws LimitException if the budget runs out
     */
    public static ValueTable of(RouteProblem problem, Budget budget) {
        ValueTable table = new ValueTable(problem);
        table.spread(budget);
        return table;
    }

    private void spread(Budget budget) {
        Frontier frontier = new Frontier();
        Successors moves = new Successors();
        for (int goal : problem.goals()) {
            values[goal] = 0;
            frontier.add(goal, 0, 0);
        }
        Frontier.Liveness isBest = (place, value) -> value == values[place];
        for (int count = 1; frontier.hasLive(isBest); count++) {
            if (count % PLACES_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(0)) {
                throw new LimitException("The value table is not finished. " + budget.explanation());
            }
            int place = frontier.first();
            frontier.removeFirst();
            long value = values[place];
            largest = value;
            problem.predecessors(place, moves);
            for (int index = 0; index < moves.size(); index++) {
                long offer = value + moves.cost(index);
                if (offer < values[moves.state(index)]) {
                    values[moves.state(index)] = offer;
                    frontier.add(moves.state(index), offer, 0);
                }
            }
        }
    }

    public RouteProblem problem() {
        return problem;
    }

    /** {@link Cost#INFINITE} for a wall or a place with no route. */
    public long value(int place) {
        return values[place];
    }

    public boolean reachesGoal(int place) {
        return values[place] < Cost.INFINITE;
    }

    /** The largest finite value. */
    public long largest() {
        return largest;
    }

    /**
     * The moves that begin a cheapest route which never comes back here, in move order. The first is the policy's. None
     * at a goal. Moves of cost 0 come last, the nearest to progress first, so that the policy never goes round in circles.
     */
    public Successors bestMoves(int place) {
        Successors best = new Successors();
        if (!reachesGoal(place) || problem.isGoal(place)) {
            return best;
        }
        Successors moves = problem.successors(place);
        IntStream.range(0, moves.size())
                .filter(index -> moves.cost(index) + values[moves.state(index)] == values[place])
                .mapToObj(index -> new RankedMove(
                        index, moves.cost(index) > 0 ? 0 : freeMovesToProgress(place, moves.state(index))))
                .filter(move -> move.freeMoves() >= 0)
                .sorted(Comparator.comparingInt(RankedMove::freeMoves))
                .forEach(move ->
                        best.add(moves.state(move.index()), moves.action(move.index()), moves.cost(move.index())));
        return best;
    }

    private record RankedMove(int index, int freeMoves) {}

    /** The moves of cost 0, from the place by way of {@code first}, until a goal or a fall in value. Negative if they only lead back. */
    private int freeMovesToProgress(int place, int first) {
        IntIntHashMap depths = IntIntHashMap.from(new int[] {place}, new int[] {0});
        IntArrayList queue = depths.putIfAbsent(first, 1) ? IntArrayList.from(first) : new IntArrayList();
        for (int head = 0; head < queue.size(); head++) {
            int at = queue.get(head);
            if (problem.isGoal(at)) {
                return depths.get(at);
            }
            Successors moves = problem.successors(at);
            for (int index = 0; index < moves.size(); index++) {
                if (moves.cost(index) + values[moves.state(index)] == values[at]) {
                    if (moves.cost(index) > 0) {
                        return depths.get(at);
                    }
                    if (depths.putIfAbsent(moves.state(index), depths.get(at) + 1)) {
                        queue.add(moves.state(index));
                    }
                }
            }
        }
        return -1;
    }

    /** Where the policy leads from this place: a cheapest route. */
    public Optional<Plan> planFrom(int place) {
        if (!reachesGoal(place)) {
            return Optional.empty();
        }
        IntArrayList states = IntArrayList.from(place);
        int at = place;
        while (!problem.isGoal(at)) {
            at = bestMoves(at).state(0);
            states.add(at);
        }
        return Optional.of(Plan.through(problem, states.toArray()));
    }

    public Heuristic asHeuristic() {
        return new Heuristic(Heuristic.EXACT_CHOICE.id(), this::value, Heuristic.Guarantee.CONSISTENT);
    }
}
