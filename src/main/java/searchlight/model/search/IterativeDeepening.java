package searchlight.model.search;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Status;
import searchlight.model.strategy.Strategy;

/**
 * Iterative deepening and IDA*: depth-first passes, each bounded by the least depth or f that the last one cut off.
 *
 * <p>There is a pass for each distinct depth or f up to the answer's, so varied costs make very many. Every pass is
 * recorded, which gives up the textbook's linear memory: the budget counts the nodes of all passes together.
 */
public final class IterativeDeepening {
    private IterativeDeepening() {}

    public static List<Phase> passes(Problem problem, Strategy strategy, Budget budget) {
        List<Phase> passes = new ArrayList<>();
        long firstEstimate = strategy.heuristic().estimate(problem.start());
        long bound = firstEstimate < Cost.INFINITE ? firstEstimate : 0;
        while (true) {
            String title = (strategy.countsMoves() ? "Depth limit " : "f limit ") + Cost.text(bound);
            Phase pass = Search.run(title, problem, strategy.withBound(bound), budget);
            passes.add(pass);
            if (pass.status() != Status.NO_PATH || pass.leastCutOff() >= Cost.INFINITE) {
                return passes;
            }
            bound = pass.leastCutOff();
        }
    }
}
