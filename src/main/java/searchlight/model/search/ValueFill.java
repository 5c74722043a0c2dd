package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import com.carrotsearch.hppc.IntStack;
import java.util.List;
import searchlight.model.option.Named;
import searchlight.model.trace.Trace;

/** The two taught ways to fill the value table, recorded so that they can be stepped. Both end with the same table. */
public enum ValueFill implements Named {
    WAVEFRONT("wavefront", "Wavefront"),
    RECURSIVE("recursive", "Recursive fill");

    private final String id;
    private final String label;

    ValueFill(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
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
        try (SearchBuffers space = SearchBuffers.borrow()) {
            space.reached.makeRoomFor(problem.stateCount());
            boolean complete = true;
            for (int goal : problem.goals()) {
                complete = complete && fillFrom(goal, reversed, space, budget);
            }
            return phase(RunKind.RECURSIVE_FILL, reversed, space.recorder.freeze(false), complete);
        }
    }

    private static Phase phase(RunKind kind, Problem problem, Trace trace, boolean complete) {
        Status status = complete ? Status.FOUND : Status.LIMIT;
        return new Phase("", kind, problem, Strategy.UNIFORM_COST, trace, status, List.of(), Cost.INFINITE);
    }

    /** The recursion runs on stacks of our own, because a long corridor would overflow the thread's. */
    private static boolean fillFrom(int goal, Problem reversed, SearchBuffers space, Budget budget) {
        Successors moves = new Successors();
        IntStack calls = IntStack.from(write(goal, NONE, 0, space));
        IntStack nextNeighbour = IntStack.from(0);
        while (!calls.isEmpty()) {
            int caller = calls.peek();
            long value = space.recorder.g(caller);
            reversed.successors(space.recorder.state(caller), moves);
            int index = nextNeighbour.pop();
            while (index < moves.size() && value + moves.cost(index) >= space.reached.bar(moves.state(index))) {
                index++;
            }
            if (index == moves.size()) {
                calls.discard();
            } else if (Search.isOver(budget, space.recorder)) {
                return false;
            } else {
                calls.push(write(moves.state(index), caller, value + moves.cost(index), space));
                nextNeighbour.push(index + 1, 0);
            }
        }
        return true;
    }

    private static int write(int place, int caller, long value, SearchBuffers space) {
        space.recorder.beginStep(space.recorder.nodeCount());
        int node = space.recorder.addNode(place, caller, space.reached.node(place), value);
        space.reached.set(place, node, value);
        return node;
    }
}
