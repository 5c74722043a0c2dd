package searchlight.controller.compare;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.run.Status;
import searchlight.model.trace.Cursor;

/**
 * The figures of one run, without its recording.
 *
 * @param cost {@link Cost#INFINITE} where it has no plan
 * @param moves the length of its plan, where that was found by the nodes counted here; otherwise 0
 * @param lowerBound no plan for the problem costs less than this
 * @param upperBound some plan is known to cost no more than this
 * @param rules those of its puzzle that can change what the cheapest plan costs, such as whether it has diagonals
 */
public record RunTotals(
        Status status,
        long cost,
        int moves,
        long lowerBound,
        long upperBound,
        long expanded,
        long generated,
        long reopened,
        FrontierCurve frontier,
        List<Option> rules) {

    public static final List<String> HEADINGS =
            List.of("Cost", "Cheapest", "Expanded", "Generated", "Reopened", "Peak frontier", "Branching b*");

    private static final double BRANCHING_PRECISION = 1e-7;
    private static final String NOT_APPLICABLE = "-";

    /** Replays the whole run, so it belongs on the worker. */
    public static RunTotals of(Run run, Puzzle puzzle) {
        FrontierCurve curve = new FrontierCurve(run.phases().stream()
                .mapToInt(phase -> phase.trace().stepCount() + 1)
                .sum());
        int position = 0;
        long reopened = 0;
        for (Phase phase : run.phases()) {
            Cursor cursor = new Cursor(phase.trace());
            for (int step = 0; step <= phase.trace().stepCount(); step++) {
                cursor.seek(step);
                curve.note(position++, cursor.frontierSize());
            }
            reopened += cursor.reopened();
        }
        boolean counted =
                !run.phases().isEmpty() && run.phases().stream().allMatch(phase -> phase.has(RunTrait.OWN_EFFORT));
        long cost = run.plan() == null ? Cost.INFINITE : run.plan().cost();
        return new RunTotals(
                run.status(),
                cost,
                counted && run.plan() != null ? run.plan().length() : 0,
                run.optimal() ? cost : run.lowerBound(),
                cost,
                run.expanded(),
                run.generated(),
                reopened,
                curve,
                puzzle.options().stream()
                        .filter(option -> !option.key().equals(SuccessorOrder.KEY))
                        .toList());
    }

    /** With the cheapest cost known from elsewhere. */
    public RunTotals knowing(long cheapest) {
        return new RunTotals(status, cost, moves, cheapest, cheapest, expanded, generated, reopened, frontier, rules);
    }

    /** Whether its plan is a cheapest one, by all that the runs under the same rules prove. Empty with no plan or no proof. */
    public Optional<Boolean> isCheapestAmong(List<RunTotals> all) {
        if (status != Status.FOUND) {
            return Optional.empty();
        }
        List<RunTotals> alike =
                all.stream().filter(other -> other.rules.equals(rules)).toList();
        if (alike.stream().anyMatch(other -> other.upperBound < cost)) {
            return Optional.of(false);
        }
        return alike.stream().anyMatch(other -> other.lowerBound == cost) ? Optional.of(true) : Optional.empty();
    }

    /**
     * The effective branching factor, to two decimals: the b for which a full tree as deep as the plan, 1 + b + b² + …, has
     * as many nodes as were generated.
     */
    public Optional<BigDecimal> branchingFactor() {
        if (moves == 0) {
            return Optional.empty();
        }
        double low = 1;
        double high = (double) generated;
        while (high - low > BRANCHING_PRECISION) {
            double middle = (low + high) / 2;
            if ((Math.pow(middle, moves + 1.0) - 1) / (middle - 1) < (double) generated) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Optional.of(BigDecimal.valueOf(low).setScale(2, RoundingMode.HALF_UP));
    }

    /** For people, under {@link #HEADINGS}. A run that recorded no search has no counts. */
    public List<String> cells(List<RunTotals> all) {
        boolean found = status == Status.FOUND;
        String cheapest =
                isCheapestAmong(all).map(yes -> yes ? "yes" : "no").orElse(found ? "unproved" : NOT_APPLICABLE);
        return Stream.of(
                        Stream.of(found ? Cost.text(cost) : status.label().toLowerCase(Locale.ROOT), cheapest),
                        LongStream.of(expanded, generated, reopened, frontier.peak())
                                .mapToObj(count -> frontier.points() == 0 ? NOT_APPLICABLE : Words.number(count)),
                        Stream.of(branchingFactor().map(String::valueOf).orElse(NOT_APPLICABLE)))
                .flatMap(cells -> cells)
                .toList();
    }
}
