package searchlight.model.sensorless;

import static searchlight.model.sensorless.TokenMaze.MOVES;

import com.carrotsearch.hppc.procedures.IntIntProcedure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import searchlight.model.run.Budget;

/**
 * Breadth-first search that keeps only the most promising sets of each level. Ranked by promise alone, a level fills
 * with near copies of one set. So a set is also marked down for each better one that shares its size, its centre or its
 * straggler, which keeps different ways of gathering the tokens alive.
 *
 * <p>Width is given as <i>effort</i>, in pair look-ups a level, so the beam widens as its sets shrink.
 */
final class TokenBeam {
    /**
     * The penalty, in moves, each time that the number of better sets with the same size, centre or straggler grows by
     * a factor of e.
     */
    private static final float CROWDING_PENALTY = 2.7f;
    /** What making, sorting and collecting a set costs, in look-ups. */
    private static final int LOOKUPS_PER_SET = 600;

    /**
     * Only sets up to this size are tried as the {@link #pacemaker}. In larger ones tokens merge often without help.
     */
    private static final int MOST_TOKENS_OF_A_PACEMAKER = 64;

    private static final int SETS_PER_TASK = 128;
    private static final int MOST_FINGERPRINTS = 1 << 23;
    /** A candidate's fields, headers and sort keys. */
    private static final int BYTES_PER_SET = 96;

    private static final double SHARE_OF_TIME_PLANNED = 0.97;

    private final PairTable pairs;
    private final char[] start;
    private final Budget budget;
    private final long[] spotKeys; // a set's fingerprint is the sum of its spots' keys
    private long[] seen = new long[0]; // recent fingerprints; forgetting one only costs a little work
    private long setsTried;
    private boolean narrowed;
    private boolean filledMemory;

    TokenBeam(PairTable pairs, int[] startCells, Budget budget) {
        this.pairs = pairs;
        this.budget = budget;
        start = pairs.spotsOf(startCells);
        spotKeys = new Random(0).longs(pairs.spotCount()).toArray();
    }

    /** A plan of fewer moves than the limit, if this pass finds one. It narrows as needed to finish in time. */
    Optional<int[]> pass(long effort, int limit) {
        long fingerprints = Math.min(Math.min(MOST_FINGERPRINTS, budget.bytesLeft() / 64), effort / 16);
        seen = new long[Integer.highestOneBit((int) Math.max(1024, fingerprints))];
        narrowed = false;
        List<int[]> origins = new ArrayList<>();
        BeamCandidate[] level = {new BeamCandidate(start, 0, 0)};
        Pace pace = new Pace();
        for (int depth = 1; depth < limit && level.length > 0; depth++) {
            BeamCandidate[] children = children(level, limit - depth);
            if (budget.isSpent(0)) {
                narrowed = true;
                break;
            }
            for (BeamCandidate child : children) {
                if (child.hardest == 0 && pairs.isFinished(child.spots)) {
                    return Optional.of(retrace(child.origin, origins));
                }
            }
            long affordable = pace.affordable(level, limit - depth);
            level = select(children, Math.min(effort, affordable), limit);
            origins.add(Arrays.stream(level).mapToInt(kept -> kept.origin).toArray());
        }
        return Optional.empty();
    }

    /** Whether the last pass had to drop any set that could have led to a better plan. */
    boolean narrowed() {
        return narrowed;
    }

    /** Whether memory has set the width, so that more effort would change nothing. */
    boolean filledMemory() {
        return filledMemory;
    }

    long setsTried() {
        return setsTried;
    }

    /** The new sets one move on that could still finish in fewer than {@code movesLeft}, judged. */
    private BeamCandidate[] children(BeamCandidate[] level, int movesLeft) {
        BeamCandidate[] all = new BeamCandidate[level.length * MOVES];
        inParallel(level.length, (from, to) -> expand(level, from, to, all));
        BeamCandidate[] fresh = Arrays.stream(all)
                .filter(child -> child != null && isNew(child))
                .toArray(BeamCandidate[]::new);
        setsTried += fresh.length;
        inParallel(fresh.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                fresh[index].judge(pairs);
            }
        });
        return Arrays.stream(fresh).filter(child -> child.hardest < movesLeft).toArray(BeamCandidate[]::new);
    }

    private void inParallel(int count, IntIntProcedure task) {
        IntStream.range(0, (count + SETS_PER_TASK - 1) / SETS_PER_TASK)
                .parallel()
                .filter(part -> !budget.isStopped() && budget.nanosLeft() >= 0)
                .forEach(part -> task.apply(part * SETS_PER_TASK, Math.min(count, (part + 1) * SETS_PER_TASK)));
    }

    private void expand(BeamCandidate[] level, int from, int to, BeamCandidate[] children) {
        int[] lastFilledBy = new int[pairs.spotCount()];
        char[] moved = new char[start.length];
        for (int origin = from * MOVES; origin < to * MOVES; origin++) {
            char[] steps = pairs.steps(origin % MOVES);
            int size = 0;
            long fingerprint = 0;
            for (char spot : level[origin / MOVES].spots) {
                char next = steps[spot];
                if (lastFilledBy[next] != origin + 1) {
                    lastFilledBy[next] = origin + 1;
                    moved[size++] = next;
                    fingerprint += spotKeys[next];
                }
            }
            if (seen[slot(fingerprint)] != fingerprint) {
                children[origin] = new BeamCandidate(Arrays.copyOf(moved, size), origin, fingerprint);
            }
        }
    }

    private boolean isNew(BeamCandidate child) {
        int slot = slot(child.fingerprint);
        boolean isNew = seen[slot] != child.fingerprint;
        seen[slot] = child.fingerprint;
        return isNew;
    }

    private int slot(long fingerprint) {
        return (int) (fingerprint >>> 32) & (seen.length - 1);
    }

    private BeamCandidate[] select(BeamCandidate[] children, long effort, int limit) {
        long[] ranks = rank(children);
        long bytesLeft = budget.bytesLeft() / 3;
        long effortLeft = effort;
        int width = 0;
        for (; width < ranks.length && (width == 0 || (effortLeft > 0 && bytesLeft > 0)); width++) {
            BeamCandidate kept = children[(int) ranks[width]];
            effortLeft -= lookups(kept);
            bytesLeft -= (MOVES + 1L) * (BYTES_PER_SET + 2L * kept.spots.length) + (long) Integer.BYTES * limit;
        }
        narrowed |= width < ranks.length;
        filledMemory |= bytesLeft <= 0;
        return Arrays.stream(ranks, 0, width)
                .mapToObj(rank -> children[(int) rank])
                .toArray(BeamCandidate[]::new);
    }

    /** Best first, each with its index in the low half. */
    private long[] rank(BeamCandidate[] children) {
        long[] ranks = new long[children.length];
        Arrays.setAll(ranks, index -> sortKey(children[index].score, index));
        Arrays.parallelSort(ranks);
        int pacemaker = pacemaker(children, ranks);
        int[] bySize = new int[start.length + 1];
        int[] byCentre = new int[pairs.spotCount()];
        int[] byStraggler = new int[pairs.spotCount()];
        for (int place = 0; place < ranks.length; place++) {
            int index = (int) ranks[place];
            BeamCandidate child = children[index];
            double crowd =
                    (double) ++bySize[child.spots.length] * ++byCentre[child.centre] * ++byStraggler[child.straggler];
            ranks[place] =
                    sortKey(index == pacemaker ? 0 : child.score + CROWDING_PENALTY * (float) Math.log(crowd), index);
        }
        Arrays.parallelSort(ranks);
        return ranks;
    }

    /**
     * Of the smallest sets, the index of the one nearest to its next merge, or -1. Always keeping it ensures progress
     * where the last tokens must part before they can meet, and the rest of the beam would circle for ever.
     */
    private int pacemaker(BeamCandidate[] children, long[] ranks) {
        int fewest = MOST_TOKENS_OF_A_PACEMAKER;
        for (BeamCandidate child : children) {
            fewest = Math.min(fewest, child.spots.length);
        }
        int pacemaker = -1;
        int least = PairTable.NEVER;
        for (long rank : ranks) {
            BeamCandidate child = children[(int) rank];
            int easiest = child.spots.length == fewest ? child.easiest(pairs) : PairTable.NEVER;
            if (easiest < least) {
                least = easiest;
                pacemaker = (int) rank;
            }
        }
        return pacemaker;
    }

    /** Positive floats sort as their bits do. */
    private static long sortKey(float score, int index) {
        return (long) Float.floatToIntBits(score) << 32 | index;
    }

    private static long lookups(BeamCandidate set) {
        long judged = Math.min(set.spots.length, BeamCandidate.MOST_JUDGED);
        return LOOKUPS_PER_SET + judged * judged + (long) MOVES * set.spots.length;
    }

    private static int[] retrace(int lastOrigin, List<int[]> origins) {
        int[] moves = new int[origins.size() + 1];
        int origin = lastOrigin;
        for (int depth = origins.size(); depth > 0; depth--) {
            moves[depth] = origin % MOVES;
            origin = origins.get(depth - 1)[origin / MOVES];
        }
        moves[0] = origin % MOVES;
        return moves;
    }

    /** Measures recent levels, to tell what effort the time left can pay for. */
    private final class Pace {
        private static final double MEMORY = 0.8;

        private long nanosLeft = budget.nanosLeft();
        private double effortSpent;
        private double nanosSpent;

        long affordable(BeamCandidate[] expanded, int levelsLeft) {
            long now = budget.nanosLeft();
            effortSpent = MEMORY * effortSpent
                    + (double) Arrays.stream(expanded)
                            .mapToLong(TokenBeam::lookups)
                            .sum();
            nanosSpent = MEMORY * nanosSpent + (double) (nanosLeft - now);
            nanosLeft = now;
            return (long) (effortSpent / nanosSpent * SHARE_OF_TIME_PLANNED * (double) now / levelsLeft);
        }
    }
}
