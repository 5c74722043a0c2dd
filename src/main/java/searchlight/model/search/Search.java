package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.RunKind;
import searchlight.model.run.Status;
import searchlight.model.strategy.Cutoff;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.NodeOrder;
import searchlight.model.strategy.Revisit;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;

/**
 * The one search loop. Every algorithm is this loop under another {@link Strategy}, and it records as it goes, so what
 * is drawn is what ran. A replaced node stays in the frontier, which discards it unseen.
 *
 * <p>For n nodes it takes O(n log n) time at worst, and close to O(n) where priorities creep upward. Checking paths, or
 * comparing them for ties, can multiply that by the depth. Memory is 12 bytes a state and up to 160 a node. Costs must
 * not be negative. It stops at its {@link Budget}, and a tree search also when it is seen to be endless.
 */
public final class Search {
    private static final int STEPS_BETWEEN_BUDGET_CHECKS = 256;

    private final Problem problem;
    private final Strategy strategy;
    private final Recorder recorder;
    private final ReachedTable reached;
    private final Frontier frontier;
    private final NodeOrder order;
    private final @Nullable Pruner pruner;
    private final boolean replaces;
    private final boolean shutsExpanded;
    private final Successors successors = new Successors();
    private final Frontier.Liveness isCurrent = this::isCurrent;
    private long leastCutOff = Cost.INFINITE;
    private int goal = NONE;
    private String note = "";

    Search(Problem problem, Strategy strategy, Recorder recorder, ReachedTable reached, Frontier frontier) {
        this.problem = problem;
        this.strategy = strategy;
        this.recorder = recorder;
        this.reached = reached;
        this.frontier = frontier;
        order = new NodeOrder(problem, strategy, recorder);
        pruner = Pruner.isNeededBy(strategy) ? new Pruner(strategy, recorder) : null;
        replaces = strategy.revisit().duplicates() == Duplicates.REPLACE;
        shutsExpanded = strategy.revisit().shutsExpanded();
        if (!order.isByKeysAlone()) {
            frontier.breakTiesBy((item, other) -> order.compareTied(byAge(item), byAge(other)));
        }
    }

    /** Searches from the problem's start. */
    public static Phase run(String title, Problem problem, Strategy strategy, Budget budget) {
        return run(title, problem, new int[] {problem.start()}, strategy, budget);
    }

    public static Phase run(String title, Problem problem, int[] roots, Strategy strategy, Budget budget) {
        return SearchBuffers.lendTo(
                buffers -> new Search(problem, strategy, buffers.recorder, buffers.reached, buffers.frontier)
                        .record(title, roots, budget));
    }

    /** Searches as the model phase did, with a frontier of another kind. */
    static Phase run(Phase model, Budget budget, Function<Recorder, Frontier> frontier) {
        Problem problem = model.problem();
        return SearchBuffers.lendTo(buffers -> new Search(
                        problem, model.strategy(), buffers.recorder, buffers.reached, frontier.apply(buffers.recorder))
                .record(model.title(), new int[] {model.trace().state(0)}, budget));
    }

    private Phase record(String title, int[] roots, Budget budget) {
        plant(roots);
        Status status = loop(budget);
        Trace trace = recorder.freeze(
                status == Status.FOUND && strategy.goalTest() == GoalTest.ON_REMOVAL,
                strategy.revisit().duplicates());
        budget.keep(trace.nodeCount());
        List<Integer> ends = status == Status.FOUND ? List.of(goal) : List.of();
        return new Phase(title, RunKind.SEARCH, problem, strategy, trace, status, ends, leastCutOff, note);
    }

    private Status loop(Budget budget) {
        EndlessSearchWatch watch =
                strategy.revisit().closesStates() ? null : new EndlessSearchWatch(problem, strategy, recorder, budget);
        while (goal == NONE) {
            int node = next();
            if (node == NONE) {
                note = whyNotProved();
                return note.isEmpty() ? Status.NO_PATH : Status.LIMIT;
            }
            if (!note.isEmpty() || isOver(budget, recorder)) {
                return Status.LIMIT;
            }
            take(node);
            if (pruner != null && pruner.drops(node)) {
                recorder.markDropped();
            } else if (problem.isGoal(recorder.state(node))) {
                goal = node;
            } else {
                expand(node);
                if (watch != null && goal == NONE) {
                    note = watch.reasonToStop(node);
                }
            }
        }
        return Status.FOUND;
    }

    /** Why an empty frontier does not prove that there is no path. Empty if it does, or if a deeper pass follows. */
    private String whyNotProved() {
        if (strategy.isBeam()) {
            return "The beam of width " + Words.number(strategy.width())
                    + " ran out of nodes. That does not show that no goal can be reached.";
        }
        return strategy.cutoff() == Cutoff.DEPTH && leastCutOff < Cost.INFINITE
                ? "Cut off at the depth limit of " + Cost.text(strategy.bound()) + ". A goal may lie deeper."
                : "";
    }

    /**
     * Whether the budget is spent. Besides the regular checks it is checked at steps 1, 2, 4 and so on, so that a
     * budget of only a few nodes is obeyed too.
     */
    static boolean isOver(Budget budget, Recorder recorder) {
        int steps = recorder.stepCount();
        boolean looks = steps % STEPS_BETWEEN_BUDGET_CHECKS == 0 || (steps & (steps - 1)) == 0;
        return budget.isStopped() || (looks && budget.isSpent(recorder.nodeCount()));
    }

    void plant(int[] roots) {
        reached.makeRoomFor(problem.stateCount());
        for (int root : roots) {
            generate(root, NONE, 0, strategy.heuristic().estimate(root), 0);
        }
    }

    /** The node that is due to leave the frontier, or NONE. */
    int next() {
        return frontier.hasLive(isCurrent) ? byAge(frontier.first()) : NONE;
    }

    private boolean isCurrent(int item, long priority) {
        return !replaces || !recorder.isSuperseded(byAge(item));
    }

    void take(int node) {
        frontier.removeFirst();
        recorder.beginStep(node);
        if (shutsExpanded) {
            reached.set(recorder.state(node), node, Revisit.SHUT);
        }
    }

    void expand(int node) {
        long costSoFar = recorder.g(node);
        boolean countsMoves = strategy.countsMoves();
        long childDepth = Cost.of(childDepth());
        problem.successors(recorder.state(node), successors);
        reached.makeRoomFor(problem.stateCount());
        for (int index = 0; index < successors.size() && goal == NONE; index++) {
            int state = successors.state(index);
            long g = costSoFar + successors.cost(index);
            long measure = countsMoves ? childDepth : g;
            if (measure < reached.bar(state) && (pruner == null || !pruner.skips(state, reached.node(state)))) {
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
        reached.set(state, node, strategy.revisit().bar(measure, false));
        frontier.add(byAge(node), order.firstKey(parent, childDepth(), g, h), order.secondKey(state, h));
        if (strategy.goalTest() == GoalTest.ON_GENERATION && problem.isGoal(state)) {
            goal = node;
        }
    }

    private int childDepth() {
        return pruner == null ? 0 : pruner.depth() + 1;
    }

    /**
     * Turns a node into its item on the frontier, and back. The frontier breaks ties in favour of the lowest item, so
     * where the newest node should go first the item is the node's bitwise complement.
     */
    private int byAge(int node) {
        return strategy.prefersNewest() ? ~node : node;
    }
}
