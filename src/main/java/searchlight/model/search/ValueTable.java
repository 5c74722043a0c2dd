package searchlight.model.search;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Optional;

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

    /** The moves that begin a cheapest route, in move order. The first is the policy's. None at a goal. */
    public Successors bestMoves(int place) {
        Successors best = new Successors();
        if (reachesGoal(place)) {
            Successors moves = problem.successors(place);
            for (int index = 0; index < moves.size(); index++) {
                if (moves.cost(index) + values[moves.state(index)] == values[place]) {
                    best.add(moves.state(index), moves.action(index), moves.cost(index));
                }
            }
        }
        return best;
    }

    /** Where the policy leads from this place: a cheapest route. */
    public Optional<Plan> planFrom(int place) {
        if (!reachesGoal(place)) {
            return Optional.empty();
        }
        IntArrayList states = IntArrayList.from(place);
        int at = place;
        while (values[at] > 0) {
            at = bestMoves(at).state(0);
            states.add(at);
        }
        return Optional.of(Plan.through(problem, states.toArray()));
    }

    public Heuristic asHeuristic() {
        return new Heuristic(Heuristic.EXACT_CHOICE.id(), this::value, Heuristic.Guarantee.CONSISTENT);
    }
}
