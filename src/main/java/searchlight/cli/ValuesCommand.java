package searchlight.cli;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import picocli.CommandLine;
import searchlight.cli.report.GridValues;
import searchlight.cli.report.ListedValues;
import searchlight.cli.report.SweepReport;
import searchlight.cli.report.TripValues;
import searchlight.cli.report.ValueReport;
import searchlight.model.grid.OnGrid;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueFill;
import searchlight.model.search.ValueTable;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.slippery.SweepOutcome;
import searchlight.model.slippery.Sweeps;

/** Prints the value table and the policy. */
@CommandLine.Command
final class ValuesCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    SlipOptions slip = new SlipOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        Scene scene = slip.applyTo(problem.scene(terminal, true), problem, terminal);
        return scene.puzzle() instanceof SlipperyPuzzle slippery
                ? sweep(slippery, scene.settings(), terminal)
                : fill(ProblemOptions.withGoal(scene), terminal);
    }

    private ExitStatus sweep(SlipperyPuzzle puzzle, Settings settings, Terminal terminal) {
        Sweeps sweeps = puzzle.sweep((SlipMethod) settings.algorithm(), settings.newBudget());
        SweepReport report = new SweepReport(sweeps);
        if (json.wanted) {
            json.print(terminal, report::writeFields);
        } else {
            terminal.print(problem.reading());
            report.print(terminal::print);
        }
        String warning = json.wanted && sweeps.status() == Status.LIMIT
                ? SweepOutcome.sentence(sweeps)
                : SweepOutcome.warning(sweeps);
        if (!warning.isEmpty()) {
            terminal.notice(warning);
        }
        return ExitStatus.of(sweeps.status());
    }

    private ExitStatus fill(Scene scene, Terminal terminal) {
        if (scene.puzzle() instanceof TripPuzzle trip) {
            ValueTable table = trip.valuesOfStates(scene.settings().newBudget()).orElseThrow();
            return print(new TripValues(trip, table), terminal);
        }
        RoutePuzzle puzzle = (RoutePuzzle) scene.puzzle();
        ValueFill fill = scene.task().fill().orElse(ValueFill.WAVEFRONT);
        double seconds = scene.settings().seconds();
        OptionalInt writes =
                fill == ValueFill.RECURSIVE ? OptionalInt.of(recursiveWrites(puzzle, seconds)) : OptionalInt.empty();
        ValueTable table = ValueTable.of(puzzle.problem(), Budget.ofSeconds(seconds));
        ValueReport report = puzzle instanceof OnGrid map
                ? new GridValues(map.grid(), table, cell -> cell)
                : new ListedValues(puzzle, table);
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
            report.print(terminal::print);
        }
        return ExitStatus.DONE;
    }

    private ExitStatus print(TripValues report, Terminal terminal) {
        if (json.wanted) {
            json.print(terminal, out -> {
                out.writeStringField("method", ValueFill.WAVEFRONT.id());
                report.writeFields(out);
            });
        } else {
            terminal.print(problem.reading());
            report.print(terminal::print);
        }
        return ExitStatus.DONE;
    }

    /** How many writes the recursive fill makes. Its table is the same as the wavefront's, so only this is needed. */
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
