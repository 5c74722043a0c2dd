package searchlight.model.run;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.strategy.NodeOrder;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * One recorded search within a run, with all that is needed to explain it.
 *
 * @param title such as "Merge" or "Depth limit 4"; empty where the run has no other phase
 * @param ends the goal's node; or the two nodes where a two-sided search met, the start's side first; or nothing
 * @param leastCutOff the lowest depth or f that the bound cut off, or {@link Cost#INFINITE}
 * @param note why it stopped, in sentences, where that was not its budget; otherwise empty
 */
public record Phase(
        String title,
        RunKind kind,
        Problem problem,
        Strategy strategy,
        Trace trace,
        Status status,
        List<Integer> ends,
        long leastCutOff,
        String note) {

    public boolean has(RunTrait trait) {
        return kind.has(trait);
    }

    public RunWords words() {
        return kind.words();
    }

    public Phase asReplay() {
        return new Phase(title, RunKind.REPLAY, problem, strategy, trace, status, ends, leastCutOff, note);
    }

    public long h(int node) {
        return strategy.heuristic().estimate(trace.state(node));
    }

    /** What the frontier orders the node by, or 0 where age alone does. */
    public long priority(int node) {
        return strategy.priorityOf(trace.g(node), h(node));
    }

    /** What another route to the node's state is compared with: its cost, or its depth where moves are counted. */
    public long measure(int node) {
        return strategy.countsMoves() ? Cost.of(trace.depth(node)) : trace.g(node);
    }

    public NodeOrder order() {
        return new NodeOrder(problem, strategy, trace);
    }

    /** The nodes that left the frontier and were not dropped, in order. A goal found as it was generated comes last. */
    public int[] takenNodes() {
        IntArrayList nodes = new IntArrayList(trace.stepCount() + 1);
        for (int step = 1; step <= trace.stepCount(); step++) {
            if (!trace.drops(step)) {
                nodes.add(trace.taken(step));
            }
        }
        if (ends.size() == 1 && !trace.takesGoal(trace.stepCount())) {
            nodes.add(ends.get(0));
        }
        return nodes.toArray();
    }

    /** The states of {@link #takenNodes}. */
    public int[] taken() {
        return Arrays.stream(takenNodes()).map(trace::state).toArray();
    }

    /** Whether it ended with nothing left on the frontier. Takes a pass over the phase. */
    public boolean ranOut() {
        Cursor end = new Cursor(trace);
        end.seek(trace.stepCount());
        return end.frontierSize() == 0;
    }

    /** Whether the node that this step takes comes too late in its level for the beam. */
    public boolean isOutsideBeam(int step) {
        return strategy.isBeam()
                && step > strategy.width()
                && trace.depth(trace.taken(step - strategy.width())) == trace.depth(trace.taken(step));
    }

    public String nodeName(int node) {
        return problem.stateName(trace.state(node));
    }

    /** The moves that the search tried from the node, which run backwards on the goal's side. */
    public Successors successors(int node) {
        Problem side = trace.isBackward(node) && problem instanceof RouteProblem route ? route.reversed() : problem;
        return side.successors(trace.state(node));
    }

    /** The route that this phase found. */
    public Optional<Plan> plan() {
        if (ends.isEmpty()) {
            return Optional.empty();
        }
        IntArrayList states = IntArrayList.from(trace.routeStates(ends.get(0)));
        if (ends.size() > 1) {
            for (int node = trace.parent(ends.get(1)); node != Trace.NONE; node = trace.parent(node)) {
                states.add(trace.state(node));
            }
        }
        return Optional.of(Plan.through(problem, states.toArray()));
    }
}
