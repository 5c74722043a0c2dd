package searchlight.cli;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.search.Budget;
import searchlight.model.search.LimitException;
import searchlight.model.search.Phase;
import searchlight.model.search.Status;
import searchlight.model.search.ValueFill;
import searchlight.model.search.ValueTable;

/** Prints the value table and the policy. */
@CommandLine.Command
final class ValuesCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Option(names = "--method", paramLabel = "NAME", description = "wavefront (default) or recursive.")
    @Nullable
    String method;

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        Scene scene = problem.goalScene(terminal);
        RoutePuzzle puzzle = (RoutePuzzle) scene.puzzle();
        ValueFill fill = method == null
                ? scene.task().fill().orElse(ValueFill.WAVEFRONT)
                : Named.parse("method", List.of(ValueFill.values()), method);
        double seconds = scene.settings().seconds();
        OptionalInt writes =
                fill == ValueFill.RECURSIVE ? OptionalInt.of(recursiveWrites(puzzle, seconds)) : OptionalInt.empty();
        ValueTable table = ValueTable.of(puzzle.problem(), Budget.ofSeconds(seconds));
        ValueReport report =
                puzzle instanceof OnGrid map ? new GridValues(map.grid(), table) : new ListedValues(puzzle, table);
        long reached = IntStream.range(0, puzzle.placeCount())
                .filter(table::reachesGoal)
                .count();
        if (json.wanted) {
            json.print(terminal, out -> {
                out.writeStringField("method", fill.id());
                if (writes.isPresent()) {
                    out.writeNumberField("overwrites", writes.getAsInt() - reached);
                }
                report.writeFields(out);
            });
        } else {
            terminal.print(problem.reading());
            writes.ifPresent(count -> terminal.print("The recursive fill made " + Words.count(count, "write") + " to "
                    + Words.count(reached, puzzle.placeNoun()) + "."));
            report.print(terminal);
        }
        return ExitStatus.DONE;
    }

    /** Both methods end with the same table, so all that differs is how much work it took, and whether it got there. */
    private static int recursiveWrites(RoutePuzzle puzzle, double seconds) {
        Budget budget = Budget.ofSeconds(seconds);
        Phase phase = ValueFill.RECURSIVE.run(puzzle.problem(), budget);
        if (phase.status() == Status.LIMIT) {
            throw new LimitException(
                    "The recursive fill is not finished. " + budget.explanation() + " Try --method wavefront.");
        }
        return phase.trace().nodeCount();
    }
}
