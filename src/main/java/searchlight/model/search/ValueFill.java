package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import com.carrotsearch.hppc.IntStack;
import java.util.List;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.RunKind;
import searchlight.model.run.Status;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Trace;

/**
 * The two taught ways to fill the value table, recorded so that they can be stepped. Both end with the same table. The
 * wavefront writes each place about once. The recursive fill may rewrite each many times, so on open ground its writes
 * grow with the square of the places, until the budget stops it.
 */
public enum ValueFill implements NamedConstant {
    WAVEFRONT("Wavefront"),
    RECURSIVE("Recursive fill");

    private final String label;

    ValueFill(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** The phase's status is FOUND once the table is complete. */
    public Phase run(RouteProblem problem, Budget budget) {
        Problem reversed = problem.reversed();
        if (this == WAVEFRONT) {
            Phase search = Search.run("", reversed, problem.goals(), Strategy.UNIFORM_COST, budget);
            return phase(RunKind.WAVEFRONT, reversed, search.trace(), search.status() != Status.LIMIT);
        }
        return SearchBuffers.lendTo(buffers -> {
            buffers.reached.makeRoomFor(problem.stateCount());
            boolean complete = true;
            for (int goal : problem.goals()) {
                complete = complete && fillFrom(goal, reversed, buffers, budget);
            }
            return phase(
                    RunKind.RECURSIVE_FILL, reversed, buffers.recorder.freeze(false, Duplicates.REPLACE), complete);
        });
    }

    private static Phase phase(RunKind kind, Problem problem, Trace trace, boolean complete) {
        Status status = complete ? Status.FOUND : Status.LIMIT;
        return new Phase("", kind, problem, Strategy.UNIFORM_COST, trace, status, List.of(), Cost.INFINITE, "");
    }

    /** The recursion runs on stacks of our own, because a long corridor would overflow the thread's. */
    private static boolean fillFrom(int goal, Problem reversed, SearchBuffers buffers, Budget budget) {
        Successors moves = new Successors();
        IntStack calls = IntStack.from(write(goal, NONE, 0, buffers));
        IntStack nextNeighbour = IntStack.from(0);
        while (!calls.isEmpty()) {
            int caller = calls.peek();
            long value = buffers.recorder.g(caller);
            reversed.successors(buffers.recorder.state(caller), moves);
            int index = nextNeighbour.pop();
            while (index < moves.size() && value + moves.cost(index) >= buffers.reached.bar(moves.state(index))) {
                index++;
            }
            if (index == moves.size()) {
                calls.discard();
            } else if (Search.isOver(budget, buffers.recorder)) {
                return false;
            } else {
                calls.push(write(moves.state(index), caller, value + moves.cost(index), buffers));
                nextNeighbour.push(index + 1, 0);
            }
        }
        return true;
    }

    private static int write(int place, int caller, long value, SearchBuffers buffers) {
        buffers.recorder.beginStep(buffers.recorder.nodeCount());
        int node = buffers.recorder.addNode(place, caller, buffers.reached.node(place), value);
        buffers.reached.set(place, node, value);
        return node;
    }
}
