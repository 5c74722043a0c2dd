package searchlight.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.SolveReport;
import searchlight.format.MapFiles;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.ScenarioQuery;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Runs a Moving AI scenario's queries against their known costs. */
@CommandLine.Command
final class ScenariosCommand extends Subcommand {
    /** The files' costs are good to this much. */
    private static final double TOLERANCE = 0.01;

    private static final int FAULTS_SHOWN = 10;

    @CommandLine.Parameters(paramLabel = "FILE.scen", description = "The queries.")
    String file = "";

    @CommandLine.Option(names = "--map", paramLabel = "FILE", description = "The map, if it is not beside the queries.")
    @Nullable
    String map;

    @CommandLine.Option(names = "--repeat", paramLabel = "N", description = "Run them all N times, and time the last.")
    String repeat = "1";

    @CommandLine.Mixin
    SettingOptions settings = new SettingOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    private static final class Counts {
        final List<String> wrong = new ArrayList<>();
        int stopped;
        long expanded;
        long nanos;
    }

    @Override
    ExitStatus run(Terminal terminal) {
        int repeats = Numbers.whole("The number of repeats", repeat, 1, 1_000_000);
        OpenedFile opened = map == null
                ? MapFiles.open(Cli.path(file), ReadOptions.DEFAULT)
                : MapFiles.openScenario(Cli.path(file), Cli.path(map));
        if (opened.queries().isEmpty()) {
            throw new InputException(
                    file + " is a map, and not a Moving AI scenario. Give the .scen file, or use solve.");
        }
        opened.doubts().forEach(terminal::notice);
        Scene scene = settings.applyTo(opened.lesson().scenes().get(0));
        Counts counts = new Counts();
        for (int round = 0; round < repeats; round++) {
            counts = new Counts();
            for (ScenarioQuery query : opened.queries()) {
                answer(query, scene, counts);
            }
        }
        report(opened.queries().size(), counts, terminal);
        return !counts.wrong.isEmpty() ? ExitStatus.NEGATIVE : counts.stopped > 0 ? ExitStatus.LIMIT : ExitStatus.DONE;
    }

    private static void answer(ScenarioQuery query, Scene scene, Counts counts) {
        if (!scene.puzzle().places().isOpen(query.start())
                || !scene.puzzle().places().isOpen(query.goal())) {
            counts.wrong.add("Line " + query.line() + ": The start or the goal is on a wall.");
            return;
        }
        long began = System.nanoTime();
        Puzzle puzzle = ((MapPuzzle) scene.puzzle()).withEnds(List.of(query.start()), List.of(query.goal()));
        Run run = SolveReport.of(scene.withPuzzle(puzzle)).run();
        counts.nanos += System.nanoTime() - began;
        counts.expanded += run.expanded();
        Plan plan = run.plan();
        // The files give a cost of 0 to a goal that cannot be reached.
        double cost = plan == null ? 0 : Cost.toDouble(plan.cost());
        if (run.status() == Status.LIMIT) {
            counts.stopped++;
        } else if (Math.abs(cost - query.cost()) > TOLERANCE) {
            counts.wrong.add("Line " + query.line() + ": Found " + (plan == null ? "no path" : Cost.text(plan.cost()))
                    + " from " + puzzle.places().placeName(query.start()) + " to "
                    + puzzle.places().placeName(query.goal())
                    + ", where the file has " + Numbers.plain(query.cost()) + ".");
        }
    }

    private void report(int queries, Counts counts, Terminal terminal) {
        counts.wrong.stream().limit(FAULTS_SHOWN).forEach(terminal::notice);
        if (counts.stopped > 0) {
            terminal.notice("A limit stopped " + Words.number(counts.stopped) + " of the searches.");
        }
        BigDecimal millis = BigDecimal.valueOf(counts.nanos / 1000, 3);
        if (json.wanted) {
            json.print(terminal, out -> {
                out.writeNumberField("queries", queries);
                out.writeNumberField("wrong", counts.wrong.size());
                out.writeNumberField("stopped", counts.stopped);
                out.writeNumberField("expanded", counts.expanded);
                out.writeNumberField("searchMillis", millis);
            });
        } else {
            terminal.print(Words.number(queries) + (queries == 1 ? " query, " : " queries, ")
                    + Words.number(counts.wrong.size()) + " wrong. Expanded " + Words.number(counts.expanded) + " in "
                    + millis.setScale(1, RoundingMode.HALF_UP) + " ms.");
        }
    }
}
