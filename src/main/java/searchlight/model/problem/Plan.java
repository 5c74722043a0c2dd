package searchlight.model.problem;

import java.util.Arrays;
import java.util.List;

/** A list of moves from a start, with the states that it passes through. */
public final class Plan {
    private final Problem problem;
    private final int[] states;
    private final int[] actions;
    private final long[] costSoFar;

    /** There is one more state and one more running cost than there are actions. */
    public Plan(Problem problem, int[] states, int[] actions, long[] costSoFar) {
        this.problem = problem;
        this.states = states.clone();
        this.actions = actions.clone();
        this.costSoFar = costSoFar.clone();
    }

    /** Joins the states by the cheapest move between each two. */
    public static Plan through(Problem problem, int[] states) {
        int[] actions = new int[states.length - 1];
        long[] costSoFar = new long[states.length];
        Successors moves = new Successors();
        for (int index = 0; index < actions.length; index++) {
            problem.successors(states[index], moves);
            int move = moves.cheapestTo(states[index + 1]);
            actions[index] = moves.action(move);
            costSoFar[index + 1] = costSoFar[index] + moves.cost(move);
        }
        return new Plan(problem, states, actions, costSoFar);
    }

    public Problem problem() {
        return problem;
    }

    /** The number of moves. */
    public int length() {
        return actions.length;
    }

    /** The state after this many moves. */
    public int state(int moves) {
        return states[moves];
    }

    public int[] states() {
        return states.clone();
    }

    public List<String> stateNames() {
        return Arrays.stream(states).mapToObj(problem::stateName).toList();
    }

    /** The move that leaves {@code state(index)}. */
    public int action(int index) {
        return actions[index];
    }

    public long costAfter(int moves) {
        return costSoFar[moves];
    }

    public long cost() {
        return costSoFar[length()];
    }
}
