package searchlight.model.run;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.Plan;

/**
 * A finished piece of work, ready to be played: its recorded phases, then its plan.
 *
 * @param phases empty where the answer needed no search
 * @param optimal true only when the plan is guaranteed to be the cheapest
 * @param lowerBound no plan costs less than this; 0 where nothing is proved
 * @param note what the user should also know, in sentences, such as why it stopped; may be empty
 * @param table in place of phases, for a run that grows no tree
 */
public record Run(
        List<Phase> phases,
        Status status,
        @Nullable Plan plan,
        boolean optimal,
        long lowerBound,
        String note,
        @Nullable TableRecording table) {

    public Run(List<Phase> phases, Status status, @Nullable Plan plan, boolean optimal, long lowerBound, String note) {
        this(phases, status, plan, optimal, lowerBound, note, null);
    }

    /** A run with no phases and no plan, whose note says all of how it ended. */
    public static Run ofTable(TableRecording table, Status status, String note) {
        return new Run(List.of(), status, null, false, 0, note, table);
    }

    /** A run that ends as its last phase does. {@code guaranteed} says whether a plan, if found, is the cheapest. */
    public static Run of(List<Phase> phases, boolean guaranteed, Budget budget) {
        Phase last = phases.get(phases.size() - 1);
        Plan plan = last.plan().orElse(null);
        long lowerBound = plan != null && guaranteed ? plan.cost() : 0;
        String note = last.status() == Status.LIMIT && last.note().isEmpty() ? budget.explanation() : last.note();
        return new Run(List.copyOf(phases), last.status(), plan, plan != null && guaranteed, lowerBound, note);
    }

    /** A run that ended before any search began. */
    public static Run unsearched(Status status, String note) {
        return new Run(List.of(), status, null, false, 0, note);
    }

    /** With one more sentence in its note. */
    public Run withNote(String sentence) {
        return new Run(phases, status, plan, optimal, lowerBound, (note + " " + sentence).strip(), table);
    }

    /** There must be one. */
    public Phase lastPhase() {
        return phases.get(phases.size() - 1);
    }

    /** The states taken, phase after phase: the order that a class writes down. */
    public int[] taken() {
        return phases.stream()
                .flatMapToInt(phase -> Arrays.stream(phase.taken()))
                .toArray();
    }

    /** The names of the states {@link #taken}. */
    public List<String> takenNames() {
        return phases.stream()
                .flatMap(phase -> Arrays.stream(phase.taken()).mapToObj(phase.problem()::stateName))
                .toList();
    }

    public long expanded() {
        return phases.stream()
                .map(Phase::trace)
                .mapToLong(trace -> trace.expandedAfter(trace.stepCount()))
                .sum();
    }

    public long generated() {
        return phases.stream().mapToLong(phase -> phase.trace().nodeCount()).sum();
    }
}
