package searchlight.model.check;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/**
 * What checking a heuristic on every state and move found.
 *
 * @param heuristic its name, with the default spelled out
 * @param drops how many moves lower h by more than they cost
 * @param goalsAboveZero at how many goals h is not 0, which consistency also asks for
 * @param tooHigh the places where h overestimates for one traveller or a lone token
 * @param dropping the other places where such a drop begins, likewise
 */
public record HeuristicVerdict(
        HeuristicOnPuzzle subject,
        String heuristic,
        long states,
        long moves,
        long overestimates,
        long drops,
        long goalsAboveZero,
        @Nullable StateEstimate worstOverestimate,
        @Nullable InconsistentMove worstDrop,
        BitSet tooHigh,
        BitSet dropping) {

    public boolean isAdmissible() {
        return overestimates == 0;
    }

    public boolean isConsistent() {
        return drops == 0 && goalsAboveZero == 0;
    }

    /** The evidence on admissibility, in sentences. */
    public String onEstimates() {
        StateEstimate worst = worstOverestimate;
        if (worst == null) {
            return "h is at most the true cost at " + every(states, "state") + ".";
        }
        return "h overestimates at " + Words.number(overestimates) + " of " + Words.count(states, "state")
                + ". The worst is " + worst.name() + ": h = " + text(worst.h(), worst.trueCost())
                + ", but the true cost is " + text(worst.trueCost(), worst.h()) + ".";
    }

    /** The evidence on consistency, in sentences. */
    public String onMoves() {
        InconsistentMove worst = worstDrop;
        if (worst == null) {
            return "h falls by at most the move's cost on " + every(moves, "move")
                    + (goalsAboveZero == 0 ? "." : ", but it must also be 0 at a goal.");
        }
        long allowed = worst.to().h() + worst.cost();
        return "h falls by more than the move costs on " + Words.number(drops) + " of " + Words.count(moves, "move")
                + ". The worst is " + worst.from().name() + " to " + worst.to().name() + ": h goes from "
                + text(worst.from().h(), allowed) + " to "
                + text(worst.to().h(), worst.from().h() - worst.cost())
                + " for a cost of "
                + text(worst.cost(), worst.from().h() - worst.to().h()) + ".";
    }

    /**
     * A cost as text, with every decimal if it is so near {@code rival} that rounding might make the two look equal.
     */
    public static String text(long cost, long rival) {
        return Math.abs(cost - rival) < Cost.ONE / 100 ? Cost.exactText(cost) : Cost.text(cost);
    }

    private static String every(long count, String noun) {
        return count == 1 ? "the only " + noun : "all " + Words.count(count, noun);
    }
}
