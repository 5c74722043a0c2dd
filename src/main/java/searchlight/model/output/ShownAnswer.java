package searchlight.model.output;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.Direction;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.search.ValueTable;

/**
 * An answer as it is shown, whether the program's own or the right one in the same form.
 *
 * @param table each cell's entry, for values or a policy
 * @param steps a route's states or moves
 * @param withoutSteps what a route with no steps means
 * @param plan as much of a route as can be walked
 */
public record ShownAnswer(
        @Nullable PrintedTable<String> table,
        List<String> steps,
        boolean namesStart,
        String withoutSteps,
        @Nullable Plan plan) {
    private static final String NO_ROUTE = "no path";
    private static final String NO_MOVES = "no moves";

    public static ShownAnswer printed(Judgement judgement) {
        Printed printed = judgement.printed();
        if (printed instanceof Printed.Values values) {
            return of(values.table().map(PrintedValue::text));
        }
        if (printed instanceof Printed.Policy policy) {
            return of(policy.table().map(String::valueOf));
        }
        List<String> steps = printed instanceof Printed.Steps listed ? listed.names() : List.of();
        Plan walked = judgement.walked();
        boolean namesStart = walked != null
                && steps.indexOf(Walk.name(judgement.scene().puzzle(), walked.problem(), walked.state(0))) == 0;
        return new ShownAnswer(null, steps, namesStart, walked == null ? NO_ROUTE : NO_MOVES, walked);
    }

    /** Where the program's arrow is one of several best moves, it is the one shown. */
    public static ShownAnswer right(Judgement judgement) {
        Shows shows = judgement.printed().shows();
        if (shows == Shows.VALUES || shows == Shows.POLICY) {
            return rightTable(judgement);
        }
        Plan best = judgement.best();
        if (best == null) {
            return new ShownAnswer(null, List.of(), false, NO_ROUTE, null);
        }
        Stream<String> steps = shows == Shows.MOVES
                ? IntStream.range(0, best.length()).map(best::action).mapToObj(best.problem()::actionName)
                : IntStream.of(best.states())
                        .mapToObj(state -> Walk.name(judgement.scene().puzzle(), best.problem(), state));
        return new ShownAnswer(null, steps.toList(), shows == Shows.PATH, NO_MOVES, best);
    }

    /** In a form that reads back as the same answer. */
    public String text() {
        if (table == null) {
            return steps.isEmpty() ? Words.capitalised(withoutSteps) : "Answer: " + String.join(" ", steps);
        }
        return String.join(
                "\n", table.map(entry -> entry.isBlank() ? "-" : entry).lines());
    }

    private static ShownAnswer rightTable(Judgement judgement) {
        GridPuzzle puzzle = (GridPuzzle) judgement.scene().puzzle();
        ValueTable values =
                ValueTable.of(puzzle.problem(), judgement.scene().settings().newBudget());
        PrintedTable<String> own = requireNonNull(printed(judgement).table());
        Set<Integer> wrong = judgement.wrongPlaces();
        IntFunction<String> entry = judgement.printed().shows() == Shows.POLICY
                ? cell -> arrow(values, cell)
                : cell -> values.reachesGoal(cell) ? Cost.text(values.value(cell)) : noRoute(values);
        return of(new PrintedTable<>(
                puzzle.grid().columns(),
                IntStream.range(0, puzzle.placeCount())
                        .mapToObj(cell ->
                                own.fits(puzzle.grid()) && !wrong.contains(cell) ? own.at(cell) : entry.apply(cell))
                        .toList()));
    }

    private static String noRoute(ValueTable values) {
        return values.largest() < Cost.of(PrintedValue.NO_ROUTE) ? Integer.toString(PrintedValue.NO_ROUTE) : "inf";
    }

    private static String arrow(ValueTable values, int cell) {
        Successors best = values.bestMoves(cell);
        if (best.size() > 0) {
            return String.valueOf(Direction.ofAction(best.action(0)).arrow());
        }
        return String.valueOf(values.reachesGoal(cell) ? Printed.Policy.GOAL : Printed.Policy.BLANK);
    }

    private static ShownAnswer of(PrintedTable<String> table) {
        return new ShownAnswer(table, List.of(), false, "", null);
    }
}
