package searchlight.model.check;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.BitSet;
import searchlight.model.option.Words;
import searchlight.model.problem.ForwardingProblem;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;
import searchlight.model.trace.Trace;

/** Every state that a problem can reach from its start, with the moves between them reversed, so that it has a value table. */
final class ReachableStates extends ForwardingProblem implements RouteProblem {
    private static final int STATES_BETWEEN_BUDGET_CHECKS = 256;

    private final BitSet states = new BitSet();
    private final IntArrayList lastMoveInto = new IntArrayList(); // by state: a move, or NONE
    private final IntArrayList earlierMove = new IntArrayList(); // by move: another into the same state, or NONE
    private final IntArrayList source = new IntArrayList(); // by move
    private final ByteArrayList action = new ByteArrayList(); // by move: a direction
    private final Successors asked = new Successors();
    private final boolean hasEqualCosts;
    private long latestCost;

    private ReachableStates(Problem problem) {
        super(problem);
        hasEqualCosts = problem.hasEqualCosts();
    }

    /** Throws a {@link LimitException} past this many states, or when the budget runs out. */
    static ReachableStates explore(Problem problem, int mostStates, Budget budget) {
        ReachableStates reachable = new ReachableStates(problem);
        IntArrayList queue = IntArrayList.from(problem.start());
        reachable.states.set(problem.start());
        Successors moves = new Successors();
        for (int next = 0; next < queue.size(); next++) {
            if (queue.size() > mostStates) {
                throw new LimitException("More than " + Words.count(mostStates, "state")
                        + " can be reached from here, too many to check. Try fewer tokens or goals, or a smaller map.");
            }
            if (next % STATES_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(queue.size())) {
                throw HeuristicSurvey.unfinished(budget);
            }
            problem.successors(queue.get(next), moves);
            while (reachable.lastMoveInto.size() < problem.stateCount()) {
                reachable.lastMoveInto.add(Trace.NONE);
            }
            for (int index = 0; index < moves.size(); index++) {
                int state = moves.state(index);
                reachable.earlierMove.add(reachable.lastMoveInto.set(state, reachable.source.size()));
                reachable.source.add(queue.get(next));
                reachable.action.add((byte) moves.action(index));
                reachable.latestCost = moves.cost(index);
                if (!reachable.states.get(state)) {
                    reachable.states.set(state);
                    queue.add(state);
                }
            }
        }
        return reachable;
    }

    boolean contains(int state) {
        return states.get(state);
    }

    @Override
    public int[] goals() {
        return states.stream().filter(this::isGoal).toArray();
    }

    /** Costs would double the memory, so they are not stored. Where they differ, each source is asked for its moves again. */
    @Override
    public void predecessors(int state, Successors out) {
        out.clear();
        for (int move = lastMoveInto.get(state); move != Trace.NONE; move = earlierMove.get(move)) {
            out.add(source.get(move), action.get(move), hasEqualCosts ? latestCost : cost(source.get(move), state));
        }
    }

    private long cost(int from, int to) {
        successors(from, asked);
        return asked.cost(asked.cheapestTo(to));
    }
}
