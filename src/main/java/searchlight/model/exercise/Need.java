package searchlight.model.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Pruning;
import searchlight.model.run.Phase;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** Something that a set examines. Every variant has it, in a part where it makes a difference. */
public enum Need implements NamedConstant {
    TIE("A tie"),
    CHEAPER_ROUTE("A cheaper route to a waiting state"),
    GREEDY_WRONG("Greedy search going wrong"),
    EARLY_GOAL("A goal generated before its cheapest route"),
    INCONSISTENT("An admissible but inconsistent heuristic"),
    OVERESTIMATE("A heuristic that overestimates");

    private final String label;

    Need(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** The algorithms that can show it, the most telling first. It is looked for in the first that is a part. */
    List<Algorithm> shownBy() {
        return switch (this) {
            case TIE ->
                List.of(
                        ClassicAlgorithm.ASTAR,
                        ClassicAlgorithm.UCS,
                        ClassicAlgorithm.WEIGHTED_ASTAR,
                        ClassicAlgorithm.GREEDY);
            case CHEAPER_ROUTE, EARLY_GOAL ->
                List.of(ClassicAlgorithm.ASTAR, ClassicAlgorithm.UCS, ClassicAlgorithm.WEIGHTED_ASTAR);
            case GREEDY_WRONG -> List.of(ClassicAlgorithm.GREEDY);
            case INCONSISTENT, OVERESTIMATE -> List.of(ClassicAlgorithm.ASTAR);
        };
    }

    /** The part's algorithm is one of {@link #shownBy}. */
    boolean isMetBy(ExercisePart part, ValueTable values) {
        Phase phase = part.run().lastPhase();
        Trace trace = phase.trace();
        long cheapest = values.value(phase.problem().start());
        Heuristic.Guarantee guarantee = phase.strategy().heuristic().guarantee();
        return switch (this) {
            case TIE -> atSomeStep(phase, cursor -> ties(phase, cursor));
            case CHEAPER_ROUTE ->
                atSomeStep(phase, cursor -> findsCheaperRoute(phase, cursor, false)) && part.changesUnder(Pruning.SEEN);
            case GREEDY_WRONG -> part.plan().cost() > cheapest;
            case EARLY_GOAL ->
                IntStream.range(0, trace.nodeCount())
                        .filter(node -> phase.problem().isGoal(trace.state(node)))
                        .limit(1)
                        .anyMatch(first -> trace.g(first) > part.plan().cost());
            case INCONSISTENT ->
                guarantee == Heuristic.Guarantee.ADMISSIBLE
                        && atSomeStep(phase, cursor -> findsCheaperRoute(phase, cursor, true))
                        && (part.changesUnder(Pruning.CLOSED) || part.changesUnder(Pruning.CLOSED_REOPEN));
            case OVERESTIMATE ->
                guarantee == Heuristic.Guarantee.NONE && part.plan().cost() > cheapest;
        };
    }

    /** Tests the search just before each node that it takes and does not drop. */
    private static boolean atSomeStep(Phase phase, Predicate<Cursor> test) {
        Cursor cursor = new Cursor(phase.trace());
        for (int step = 1; step <= phase.trace().stepCount(); step++) {
            cursor.seek(step - 1);
            if (!phase.trace().drops(step) && test.test(cursor)) {
                return true;
            }
        }
        return false;
    }

    private static boolean ties(Phase phase, Cursor cursor) {
        Trace trace = phase.trace();
        int next = cursor.next();
        return Arrays.stream(cursor.frontier())
                .anyMatch(node -> trace.state(node) != trace.state(next)
                        && phase.priority(node) == phase.priority(next)
                        && cursor.expandedNodeOf(trace.state(node)) == Trace.NONE);
    }

    /** Whether the next node leads more cheaply to a state that has been expanded, or else to one that still waits. */
    private static boolean findsCheaperRoute(Phase phase, Cursor cursor, boolean toExpanded) {
        Trace trace = phase.trace();
        Successors moves = phase.successors(cursor.next());
        return !trace.takesGoal(cursor.step() + 1)
                && IntStream.range(0, moves.size()).anyMatch(move -> {
                    int expanded = cursor.expandedNodeOf(moves.state(move));
                    int known = toExpanded ? expanded : cursor.nodeOf(moves.state(move));
                    return known != Trace.NONE
                            && toExpanded == (expanded != Trace.NONE)
                            && trace.g(cursor.next()) + moves.cost(move) < trace.g(known);
                });
    }
}
