package searchlight.model.marking;

import java.util.List;
import java.util.function.IntToLongFunction;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;

/**
 * One step at which a student took another node than the one that was due.
 *
 * @param chosen the waiting node that was taken, or NONE where its state has none
 * @param waiting the nodes on the frontier that would not be dropped
 */
public record WrongChoice(Phase phase, int due, int chosen, List<Integer> waiting, Standing standing) {
    /** How the chosen state stood at that step. */
    public enum Standing {
        /** Only the tie rule or the order of successors put it behind. */
        TIED,
        OUTRANKED,
        CLOSED,
        /** The search had not met it, or had dropped it. */
        ABSENT
    }

    boolean isTied() {
        return standing == Standing.TIED;
    }

    boolean isOutranked() {
        return standing == Standing.OUTRANKED;
    }

    boolean isClosed() {
        return standing == Standing.CLOSED;
    }

    boolean isGoal() {
        Trace trace = phase.trace();
        return phase.has(RunTrait.GOAL_TEST) && phase.problem().isGoal(trace.state(chosen));
    }

    /** Whether, by this rank, nothing waiting comes before the chosen node and the right one comes after it. */
    boolean winsBy(IntToLongFunction rank) {
        if (!isOutranked()) {
            return false;
        }
        long own = rank.applyAsLong(chosen);
        return own < rank.applyAsLong(due) && waiting.stream().allMatch(node -> rank.applyAsLong(node) >= own);
    }
}
