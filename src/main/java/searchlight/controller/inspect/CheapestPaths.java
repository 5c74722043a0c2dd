package searchlight.controller.inspect;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.function.IntToLongFunction;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Status;
import searchlight.model.search.Search;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Trace;

/** The states on a problem's cheapest paths, for problems that have no value table. */
final class CheapestPaths {
    private static final double SECONDS = 1;
    private static final int MOST_NODES = 300_000;

    private CheapestPaths() {}

    /** Gives the cost still to go from each state on a cheapest path, and infinity from others. There must be a path. */
    static IntToLongFunction remaining(Problem problem) {
        Phase search =
                Search.run("", problem, Strategy.UNIFORM_COST, new Budget(SECONDS, MOST_NODES, System::nanoTime));
        if (search.status() != Status.FOUND) {
            throw new InputException(
                    "This problem has too many states to tell where a cheaper path may have been lost.");
        }
        Trace trace = search.trace();
        long least = trace.g(search.ends().get(0));
        IntLongHashMap remaining = new IntLongHashMap();
        IntToLongFunction known = state -> problem.isGoal(state) ? 0 : remaining.getOrDefault(state, Cost.INFINITE);
        Successors moves = new Successors();
        for (int step = trace.stepCount(); step > 0; step--) {
            int node = trace.taken(step);
            problem.successors(trace.state(node), moves);
            for (int index = 0; index < moves.size(); index++) {
                if (trace.g(node) + moves.cost(index) + known.applyAsLong(moves.state(index)) == least) {
                    remaining.put(trace.state(node), least - trace.g(node));
                }
            }
        }
        return known;
    }
}
