package searchlight.model.slippery;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Tries a policy from the start: one seeded walk to watch, and a thousand more for their mean return. */
public final class Robot {
    public static final int RUNS = 1000;

    /** A run that has not ended by now is cut off. */
    public static final int MOST_MOVES = 10_000;

    /** A walk that cannot end is shown for this long. */
    private static final int ENDLESS_MOVES = 30;

    /** Once the discount has shrunk rewards to this share, the rest of a run adds nothing that shows. */
    private static final double NEGLIGIBLE = 1e-9;

    /**
     * One move of the walk.
     *
     * @param landing a cell, or {@link SlipWorld#CRASHED}
     * @param total the discounted return so far, with any payoff
     */
    public record Stride(int from, int move, int way, int landing, double total) {}

    private final SlipWorld world;
    private final byte @Nullable [] policy;
    private final int start;
    private final List<Stride> walk = new ArrayList<>();
    private final Set<Integer> route = new LinkedHashSet<>();
    private final boolean canFinish;
    private final double meanReturn;
    private final double standardError;
    private final SortedMap<Double, Integer> exitsTaken = new TreeMap<>(Comparator.reverseOrder());
    private int crashes;
    private int cutOff;

    /** With no policy, it moves at random. A run that is cut off is given the value of the cell that it has reached. */
    Robot(SlipWorld world, byte @Nullable [] policy, int start, IntToDoubleFunction values) {
        this.world = world;
        this.policy = policy;
        this.start = start;
        canFinish = new ExitDistances(world, policy == null ? ExitDistances.allMoves(world) : Policies.only(policy))
                .reaches(start);
        if (policy != null) {
            followArrows(policy);
        }
        SplittableRandom random = new SplittableRandom(world.puzzle().seed());
        run(random, canFinish ? MOST_MOVES : ENDLESS_MOVES, walk::add);
        // A robot that waits for ever, and for nothing, need not be followed.
        int horizon = !canFinish && world.rules().isWaitingFree()
                ? 1
                : (int) Math.min(
                        MOST_MOVES,
                        1
                                + Math.log(NEGLIGIBLE)
                                        / -Math.abs(Math.log(world.rules().discount())));
        double[] returns = new double[RUNS];
        for (int count = 0; count < RUNS; count++) {
            Stride last = run(random, horizon, stride -> {});
            returns[count] = last.total();
            if (last.landing() == SlipWorld.CRASHED) {
                crashes++;
            } else if (ends(last)) {
                exitsTaken.merge(world.payoff(last.landing()), 1, Integer::sum);
            } else if (horizon == MOST_MOVES) {
                cutOff++;
                returns[count] += Math.pow(world.rules().discount(), horizon) * values.applyAsDouble(last.landing());
            }
        }
        double mean = Arrays.stream(returns).sum() / RUNS;
        meanReturn = mean;
        standardError = Math.sqrt(
                Arrays.stream(returns).map(one -> (one - mean) * (one - mean)).sum() / (RUNS - 1) / RUNS);
    }

    public int start() {
        return start;
    }

    /** The cells from the start to an exit, in order, if nothing slips. Empty where the arrows alone lead to none. */
    public Set<Integer> route() {
        return Collections.unmodifiableSet(route);
    }

    public List<Stride> walk() {
        return Collections.unmodifiableList(walk);
    }

    public double meanReturn() {
        return meanReturn;
    }

    /** How far luck typically moves the mean. */
    public double standardError() {
        return standardError;
    }

    /** How many of the runs left by an exit of each payoff, the highest first. */
    public SortedMap<Double, Integer> exitsTaken() {
        return Collections.unmodifiableSortedMap(exitsTaken);
    }

    public int crashes() {
        return crashes;
    }

    /** Whether the policy can ever end a run from the start. */
    public boolean canFinish() {
        return canFinish;
    }

    /** How many of the runs were still going after {@link #MOST_MOVES}. */
    public int cutOff() {
        return cutOff;
    }

    public boolean ends(Stride stride) {
        return stride.landing() == SlipWorld.CRASHED || world.isExit(stride.landing());
    }

    private void followArrows(byte[] arrows) {
        int cell = start;
        while (cell != SlipWorld.CRASHED && route.add(cell)) {
            if (world.isExit(cell)) {
                return;
            }
            cell = world.landing(cell, arrows[cell]);
        }
        route.clear();
    }

    private Stride run(SplittableRandom random, int mostMoves, Consumer<Stride> watcher) {
        SlipRules rules = world.rules();
        int cell = start;
        double total = 0;
        double weight = 1;
        for (int moves = 1; ; moves++) {
            int move = policy == null ? random.nextInt(SlipWorld.MOVES) : policy[cell];
            double luck = random.nextDouble();
            int way = luck < rules.success() ? move : luck < rules.success() + rules.slip() ? move ^ 1 : move ^ 3;
            int landing = world.landing(cell, way);
            total += weight * world.gain(cell, way);
            weight *= rules.discount();
            if (landing != SlipWorld.CRASHED && world.isExit(landing)) {
                total += weight * world.exitValue(landing);
            }
            Stride stride = new Stride(cell, move, way, landing, total);
            watcher.accept(stride);
            if (ends(stride) || moves >= mostMoves) {
                return stride;
            }
            cell = landing;
        }
    }
}
