package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import java.util.List;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;

/**
 * The one search loop. Every algorithm is this loop under another {@link Strategy}, and it records as it goes, so what
 * is drawn is what ran. A replaced node stays in the frontier, which drops it unseen.
 */
public final class Search {
    private static final int STEPS_BETWEEN_BUDGET_CHECKS = 256;

    private final Problem problem;
    private final Strategy strategy;
    private final Recorder recorder;
    private final ReachedTable reached;
    private final Frontier frontier;
    private final Successors successors = new Successors();
    private final Frontier.Liveness isCurrent = this::isCurrent;
    private long leastCutOff = Cost.INFINITE;
    private int goal = NONE;

    Search(Problem problem, Strategy strategy, Recorder recorder, ReachedTable reached, Frontier frontier) {
        this.problem = problem;
        this.strategy = strategy;
        this.recorder = recorder;
        this.reached = reached;
        this.frontier = frontier;
        reached.makeRoomFor(problem.stateCount());
    }

    /** Searches from the problem's start. */
    public static Phase run(String title, Problem problem, Strategy strategy, Budget budget) {
        return run(title, problem, new int[] {problem.start()}, strategy, budget);
    }

    public static Phase run(String title, Problem problem, int[] roots, Strategy strategy, Budget budget) {
        try (SearchBuffers space = SearchBuffers.borrow()) {
            Search search = new Search(problem, strategy, space.recorder, space.reached, space.frontier);
            search.plant(roots);
            Status status = search.loop(budget);
            Trace trace = space.recorder.freeze(status == Status.FOUND && strategy.goalTest() == GoalTest.ON_REMOVAL);
            budget.keep(trace.nodeCount());
            List<Integer> ends = status == Status.FOUND ? List.of(search.goal) : List.of();
            return new Phase(title, RunKind.SEARCH, problem, strategy, trace, status, ends, search.leastCutOff);
        }
    }

    private Status loop(Budget budget) {
        while (goal == NONE) {
            int node = next();
            if (node == NONE) {
                return Status.NO_PATH;
            }
            if (isOver(budget, recorder)) {
                return Status.LIMIT;
            }
            take(node);
            if (problem.isGoal(recorder.state(node))) {
                goal = node;
            } else {
                expand(node);
            }
        }
        return Status.FOUND;
    }

    static boolean isOver(Budget budget, Recorder recorder) {
        return budget.isStopped()
                || (recorder.stepCount() % STEPS_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(recorder.nodeCount()));
    }

    void plant(int[] roots) {
        for (int root : roots) {
            generate(root, NONE, 0, strategy.heuristic().estimate(root), 0);
        }
    }

    /** The node that is due to leave the frontier, or NONE. */
    int next() {
        return frontier.hasLive(isCurrent) ? byAge(frontier.first()) : NONE;
    }

    private boolean isCurrent(int item, long priority) {
        return !recorder.isReplaced(byAge(item));
    }

    void take(int node) {
        frontier.removeFirst();
        recorder.beginStep(node);
        if (!strategy.revisit().reopens()) {
            reached.set(recorder.state(node), node, ReachedTable.SHUT);
        }
    }

    void expand(int node) {
        int from = recorder.state(node);
        long costSoFar = recorder.g(node);
        boolean countsMoves = strategy.countsMoves();
        long childDepth = reached.bar(from) + Cost.ONE;
        problem.successors(from, successors);
        reached.makeRoomFor(problem.stateCount());
        for (int index = 0; index < successors.size() && goal == NONE; index++) {
            int state = successors.state(index);
            long g = costSoFar + successors.cost(index);
            long measure = countsMoves ? childDepth : g;
            if (measure < reached.bar(state)) {
                offer(state, node, g, measure);
            }
        }
    }

    private void offer(int state, int parent, long g, long measure) {
        long h = strategy.heuristic().estimate(state);
        if (h >= Cost.INFINITE) {
            return;
        }
        if (measure + h > strategy.bound()) {
            leastCutOff = Math.min(leastCutOff, measure + h);
        } else {
            generate(state, parent, g, h, measure);
        }
    }

    private void generate(int state, int parent, long g, long h, long measure) {
        int node = recorder.addNode(state, parent, reached.node(state), g);
        reached.set(state, node, barAfter(measure));
        frontier.add(byAge(node), strategy.priorityOf(g, h), strategy.tieKey(problem, state, h));
        if (strategy.goalTest() == GoalTest.ON_GENERATION && problem.isGoal(state)) {
            goal = node;
        }
    }

    private long barAfter(long measure) {
        return switch (strategy.revisit()) {
            case NEVER -> ReachedTable.SHUT;
            case WHILE_ON_FRONTIER -> Cost.INFINITE;
            case IF_CHEAPER_ON_FRONTIER, IF_CHEAPER, IF_SHALLOWER -> measure;
        };
    }

    /** The frontier prefers low numbers, so the newest comes first when they are complemented. Its own inverse. */
    private int byAge(int node) {
        return strategy.prefersNewest() ? ~node : node;
    }
}
