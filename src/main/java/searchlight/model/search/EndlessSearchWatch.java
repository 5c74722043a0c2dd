package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import com.carrotsearch.hppc.IntHashSet;
import java.util.Arrays;
import java.util.List;
import searchlight.model.option.Words;
import searchlight.model.problem.Problem;
import searchlight.model.run.Budget;
import searchlight.model.run.Status;
import searchlight.model.strategy.Cutoff;
import searchlight.model.strategy.Priority;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Recorder;

/**
 * Notices that a tree search will not end, and says why: it keeps going round one cycle, it can reach no goal among
 * cycles, or it has made millions of nodes for a few states.
 */
final class EndlessSearchWatch {
    /** A cycle counts as endless after this many laps with no new state expanded. Three let a class see it repeat. */
    private static final int LAPS = 3;

    private static final int MOST_NAMED = 6;
    private static final int LEAST_STATES_SURVEYED = 20_000;
    private static final int MOST_NODES = 2_000_000;
    private static final int MOST_NODES_PER_STATE = 1000;
    private static final String CURE = " A stricter rule for repeated states, such as a closed set, would end it.";

    private final Problem problem;
    private final Strategy strategy;
    private final Recorder recorder;
    private final Budget budget;
    private final IntHashSet expanded = new IntHashSet();
    private int firstSinceNewState; // the first node made since a state was last expanded for the first time
    private boolean surveyed;

    EndlessSearchWatch(Problem problem, Strategy strategy, Recorder recorder, Budget budget) {
        this.problem = problem;
        this.strategy = strategy;
        this.recorder = recorder;
        this.budget = budget;
    }

    /** Why the search should stop now that it has expanded this node, in sentences; empty if it should go on. */
    String reasonToStop(int node) {
        if (expanded.add(recorder.state(node))) {
            firstSinceNewState = node + 1;
            return "";
        }
        if (recorder.nodeCount() > Math.max(MOST_NODES, (long) MOST_NODES_PER_STATE * expanded.size())) {
            return "Stopped: the search has made " + Words.count(recorder.nodeCount(), "node") + " from only "
                    + Words.count(expanded.size(), "state") + ", since it follows every route to each." + CURE;
        }
        if (!strategy.revisit().allowsCycles() || strategy.cutoff() == Cutoff.DEPTH) {
            return "";
        }
        if (isStuck(node)) {
            return "Stopped: the search would go round " + cycle(lapBefore(node, 0), node) + " for ever." + CURE;
        }
        int lap = surveyed ? NONE : lapBefore(node, 0);
        if (lap == NONE || lapBefore(lap, 0) == NONE) {
            return "";
        }
        surveyed = true;
        return canReachGoal()
                ? ""
                : "Stopped: no goal can be reached, and the search would go round cycles such as " + cycle(lap, node)
                        + " for ever without finding that out." + CURE;
    }

    /**
     * Whether the node's path ends in {@link #LAPS} laps of a cycle that met no new state and left its priority no
     * worse.
     */
    private boolean isStuck(int node) {
        boolean risesWithCost = strategy.priority().usesCost() || strategy.cutoff() == Cutoff.RISING_F;
        if (strategy.priority() == Priority.OLDEST
                || strategy.countsMoves()
                || (risesWithCost && recorder.g(node) > recorder.g(recorder.parent(node)))) {
            return false;
        }
        int at = node;
        for (int lap = 0; lap < LAPS && at != NONE; lap++) {
            at = lapBefore(at, firstSinceNewState);
        }
        return at != NONE && (!risesWithCost || recorder.g(at) == recorder.g(node));
    }

    /** The nearest ancestor, from {@code first} on, that made the same move as the node. NONE if there is none. */
    private int lapBefore(int node, int first) {
        int from = recorder.state(recorder.parent(node));
        for (int at = recorder.parent(node); at >= first && recorder.parent(at) != NONE; at = recorder.parent(at)) {
            if (recorder.state(at) == recorder.state(node) && recorder.state(recorder.parent(at)) == from) {
                return at;
            }
        }
        return NONE;
    }

    /** True also where the states are too many to tell. */
    private boolean canReachGoal() {
        Budget survey = budget.part(1, Math.max(LEAST_STATES_SURVEYED, problem.stateCount()));
        return Search.run("", problem, Strategy.BREADTH_FIRST, survey).status() != Status.NO_PATH;
    }

    private String cycle(int ancestor, int node) {
        int[] route = recorder.route(node);
        List<String> names = Arrays.stream(route, Arrays.binarySearch(route, ancestor), route.length)
                .limit(MOST_NAMED + 1)
                .mapToObj(at -> problem.stateName(recorder.state(at)))
                .toList();
        return names.size() > MOST_NAMED
                ? String.join(" → ", names.subList(0, MOST_NAMED - 2)) + " → … → " + names.get(0)
                : String.join(" → ", names);
    }
}
