package searchlight.controller.practice;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.step.PhaseWording;
import searchlight.model.marking.Mistake;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.strategy.Priority;
import searchlight.model.trace.Trace;

/**
 * Names the mistake behind one wrong choice, by ranking the frontier as a mistaken student would. Marking can run a
 * whole mistaken search instead, but in practice each step is put right before the next.
 */
final class LikelyMistake {
    private final Phase phase;
    private final Trace trace;
    private final int due;
    private final int chosen;
    private final int[] waiting;

    private LikelyMistake(AnswerStep turn, int chosen) {
        this.chosen = chosen;
        phase = turn.phase();
        trace = phase.trace();
        due = turn.due();
        PhaseWording words = new PhaseWording(phase);
        waiting = Arrays.stream(turn.cursor().frontier())
                .filter(node -> words.closerOf(turn.cursor(), node) == Trace.NONE)
                .toArray();
    }

    static Optional<Mistake> of(AnswerStep turn, int state) {
        int node = turn.waitingNodeOf(state);
        if (node == Trace.NONE) {
            return Optional.of(Mistake.PRUNING).filter(any -> turn.cursor().expandedNodeOf(state) != Trace.NONE);
        }
        LikelyMistake choice = new LikelyMistake(turn, node);
        return choice.isTie()
                ? Optional.of(Mistake.TIES)
                : Stream.of(Mistake.values()).filter(choice::gives).findFirst();
    }

    private boolean isTie() {
        return phase.strategy().priority().isByAge()
                ? trace.parent(chosen) == trace.parent(due)
                : new PhaseWording(phase).ties(chosen, due);
    }

    private boolean gives(Mistake mistake) {
        Priority priority = phase.strategy().priority();
        boolean sums = priority.usesCost() && priority.usesHeuristic();
        return switch (mistake) {
            case GOAL_TEST -> phase.has(RunTrait.GOAL_TEST) && phase.problem().isGoal(trace.state(chosen));
            case RANKED_BY_G -> sums && wins(trace::g);
            case RANKED_BY_H -> sums && wins(phase::h);
            case RANKED_BY_EDGE -> priority.usesCost() && wins(node -> phase.priority(node) - parentCost(node));
            case KEPT_FIRST_ROUTE -> priority.usesCost() && wins(node -> phase.priority(firstRoute(node)));
            case ALGORITHM -> isAnotherAlgorithms(priority);
            case PRUNING, TIES, PATH_FOR_ORDER -> false;
        };
    }

    /** A stack for a queue, a queue for a stack, or costs where they do not count. */
    private boolean isAnotherAlgorithms(Priority priority) {
        return switch (priority) {
            case OLDEST -> wins(node -> -trace.generatedAt(node)) || wins(trace::g);
            case NEWEST -> wins(trace::generatedAt);
            case H -> wins(node -> trace.g(node) + phase.h(node));
            default -> false;
        };
    }

    /** Whether nothing waiting ranks lower than the chosen node, and the right one ranks higher. */
    private boolean wins(IntToLongFunction rank) {
        long own = rank.applyAsLong(chosen);
        return own < rank.applyAsLong(due) && Arrays.stream(waiting).allMatch(node -> rank.applyAsLong(node) >= own);
    }

    private long parentCost(int node) {
        return trace.parent(node) == Trace.NONE ? 0 : trace.g(trace.parent(node));
    }

    private int firstRoute(int node) {
        int first = node;
        while (trace.previous(first) != Trace.NONE) {
            first = trace.previous(first);
        }
        return first;
    }
}
