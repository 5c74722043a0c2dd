package searchlight.model.search;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.strategy.NodeOrder;
import searchlight.model.strategy.Revisit;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;

/**
 * A frontier from which a {@link NodeChooser} chooses, so that the one loop can follow a student. A step may look at every
 * waiting node, which suits searches that someone has written down.
 */
public final class GuidedFrontier extends Frontier {
    private static final int MOST_TRIES = 64;

    private final NodeChooser guide;
    private final NodeOrder order;
    private final Recorder recorder;
    private final Budget budget;
    private final Forks forks;
    private final BitSet waiting = new BitSet();
    private final LongArrayList firstKeys = new LongArrayList(); // by node
    private final LongArrayList secondKeys = new LongArrayList(); // by node
    private int chosen;

    private GuidedFrontier(NodeChooser guide, NodeOrder order, Recorder recorder, Budget budget, Forks forks) {
        this.guide = guide;
        this.order = order;
        this.recorder = recorder;
        this.budget = budget;
        this.forks = forks;
    }

    /**
     * Searches as the model phase did, but under the guide. Where a wanted state has several nodes, and the choice
     * affects what follows, each is tried, and the search that obeys the guide for longest is returned.
     */
    public static Phase follow(Phase model, NodeChooser guide, Budget budget) {
        Forks forks = new Forks();
        Phase best = model;
        int mostObeyed = -1;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Budget own = budget.part(1, budget.nodeLimit());
            Phase phase = Search.run(
                    model,
                    own,
                    recorder -> new GuidedFrontier(
                            guide, new NodeOrder(model.problem(), model.strategy(), recorder), recorder, own, forks));
            int[] taken = phase.taken();
            int obeyed = (int) IntStream.range(0, taken.length)
                    .takeWhile(index -> guide.wish().wants(index, taken[index]))
                    .count();
            if (obeyed > mostObeyed) {
                best = phase;
                mostObeyed = obeyed;
            }
            if (obeyed == taken.length || !forks.advance()) {
                break;
            }
        }
        return best;
    }

    @Override
    void add(int item, long priority, long tie) {
        int parent = recorder.parent(byAge(item));
        long key = guide.forgetsRoute() && parent != Trace.NONE ? priority - recorder.g(parent) : priority;
        waiting.set(byAge(item));
        firstKeys.add(key);
        secondKeys.add(tie);
        super.add(item, key, tie);
    }

    @Override
    boolean hasLive(Liveness liveness) {
        if (!super.hasLive((item, priority) -> waiting.get(byAge(item)) && liveness.isLive(item, priority))) {
            return false;
        }
        int due = byAge(super.first());
        int taken = recorder.stepCount() - recorder.dropCount();
        List<Integer> wanted = waiting.stream()
                .filter(node -> mayOvertake(node, due) && liveness.isLive(byAge(node), firstKeys.get(node)))
                .filter(node -> guide.wish().wants(taken, recorder.state(node)))
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(firstKeys::get)
                        .thenComparingLong(secondKeys::get)
                        .thenComparing(order::compareTied))
                .toList();
        if (wanted.isEmpty() && guide.freedom() == NodeChooser.Freedom.ANY) {
            budget.cancel();
        }
        chosen = wanted.isEmpty() ? due : wanted.get(routeMatters() ? forks.pick(wanted.size()) : 0);
        return true;
    }

    @Override
    int first() {
        return byAge(chosen);
    }

    /** The node stays in the queue, which discards it unseen. */
    @Override
    void removeFirst() {
        waiting.clear(chosen);
    }

    private boolean mayOvertake(int node, int due) {
        boolean byAge = order.strategy().priority().isByAge();
        boolean ties = !byAge
                && firstKeys.get(node) == firstKeys.get(due)
                && (!order.ranksWithinGroups() || secondKeys.get(node) == secondKeys.get(due));
        return switch (guide.freedom()) {
            case NONE -> false;
            case TIES -> ties;
            case SIBLINGS -> byAge ? recorder.parent(node) == recorder.parent(due) : ties;
            case ANY -> true;
        };
    }

    /** Whether two tied nodes of one state can lead to different searches. */
    private boolean routeMatters() {
        Revisit rule = order.strategy().revisit();
        return guide.freedom() != NodeChooser.Freedom.ANY
                && (rule == Revisit.UNLESS_PARENT
                        || rule.checksPath()
                        || (rule == Revisit.DROP_UNLESS_CHEAPER
                                && !order.strategy().priority().usesCost()));
    }

    /** Turns a node into its item in the queue, and back. */
    private int byAge(int node) {
        return order.strategy().prefersNewest() ? ~node : node;
    }

    /** The choices made at each fork of a search, counted through like the wheels of an odometer. */
    private static final class Forks {
        private final IntArrayList picks = new IntArrayList();
        private final IntArrayList sizes = new IntArrayList();
        private int passed;

        int pick(int size) {
            if (passed == picks.size()) {
                picks.add(0);
                sizes.add(size);
            }
            return picks.get(passed++);
        }

        /** Readies the next combination, if there is one. */
        boolean advance() {
            passed = 0;
            while (!picks.isEmpty()) {
                int next = picks.removeLast() + 1;
                if (next < sizes.get(picks.size())) {
                    picks.add(next);
                    return true;
                }
                sizes.removeLast();
            }
            return false;
        }
    }
}
