package searchlight.model.sensorless;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.List;
import searchlight.model.grid.Direction;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.search.Search;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Trace;

/** The problem narrowed to one plan, so that a search too wide to record still leaves a phase to step through. */
final class SinglePlanProblem extends TokenProblem {
    private final IntIntHashMap leaving = new IntIntHashMap(); // by state: the action taken on the plan's last visit

    private SinglePlanProblem(SensorlessPuzzle puzzle, Budget budget) {
        super(puzzle, budget);
    }

    /** Its status is {@link Status#LIMIT} if the plan's states do not fit the budget. Loops in the plan drop out. */
    static Phase record(SensorlessPuzzle puzzle, int[] moves, Budget budget) {
        SinglePlanProblem line = new SinglePlanProblem(puzzle, budget);
        int state = line.start();
        for (int index = 0; index < moves.length && !budget.isStopped(); index++) {
            line.leaving.put(state, moves[index]);
            state = line.after(state, moves[index]);
        }
        return Search.run("Winning line", line, Strategy.BREADTH_FIRST, budget).asReplay();
    }

    @Override
    public synchronized void successors(int state, Successors out) {
        out.clear();
        if (leaving.containsKey(state)) {
            out.add(after(state, leaving.get(state)), leaving.get(state), Cost.ONE);
        }
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        return Direction.STRAIGHT.stream()
                .filter(move -> move.ordinal() != leaving.getOrDefault(state, Trace.NONE))
                .map(move -> new RefusedMove(move.ordinal(), "would leave the winning line"))
                .toList();
    }
}
