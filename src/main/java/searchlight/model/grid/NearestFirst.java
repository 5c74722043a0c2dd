package searchlight.model.grid;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import searchlight.model.problem.ForwardingProblem;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.search.Search;
import searchlight.model.strategy.Strategy;

/** Visits every goal by always walking to the nearest that is left. It is quick, and it need not be shortest. */
public enum NearestFirst implements Algorithm {
    ALGORITHM;

    @Override
    public String id() {
        return "nearest-first";
    }

    @Override
    public String label() {
        return "Nearest goal first";
    }

    @Override
    public boolean uses(Setting setting) {
        return setting == Setting.COURSE || setting == Setting.ALGORITHM || setting == Setting.TIME;
    }

    @Override
    public List<String> conventions() {
        return List.of(
                "Search until any one of the goals left is taken, walk there, and search afresh from that state.");
    }

    /** One uniform-cost search for each leg. */
    static Run run(TripPuzzle puzzle, Budget budget) {
        TripProblem problem = puzzle.problem();
        List<Phase> legs = new ArrayList<>();
        IntArrayList route = IntArrayList.from(problem.start());
        do {
            Phase leg = Search.run(
                    "Leg " + (legs.size() + 1),
                    new ToNextGoal(problem, route.get(route.size() - 1)),
                    Strategy.UNIFORM_COST,
                    budget);
            legs.add(leg);
            Plan walk = leg.plan().orElse(null);
            if (walk == null) {
                return leg.status() == Status.NO_PATH && puzzle.hasOneWayMoves()
                        ? new Run(
                                legs,
                                Status.LIMIT,
                                null,
                                false,
                                0,
                                "Walking to the nearest goal leads to a dead end. Another order may still visit them all.")
                        : Run.of(legs, false, budget);
            }
            route.add(walk.states(), 1, walk.length());
        } while (!problem.isGoal(route.get(route.size() - 1)));
        return new Run(List.copyOf(legs), Status.FOUND, Plan.through(problem, route.toArray()), false, 0, "");
    }

    /** The same trip from some state, which ends at the next goal visited. */
    static final class ToNextGoal extends ForwardingProblem {
        private final TripProblem trip;
        private final int start;

        ToNextGoal(TripProblem trip, int start) {
            super(trip);
            this.trip = trip;
            this.start = start;
        }

        TripProblem trip() {
            return trip;
        }

        @Override
        public int start() {
            return start;
        }

        @Override
        public boolean isGoal(int state) {
            return trip.isGoal(state) || trip.setOf(state) != trip.setOf(start);
        }
    }
}
