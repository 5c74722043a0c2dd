package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import searchlight.controller.compare.RunTotals;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.search.LimitException;
import searchlight.model.search.Status;
import searchlight.model.search.ValueTable;

/** Runs every algorithm that applies, and prints one row for each. */
@CommandLine.Command
final class CompareCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Option(names = "--csv", description = "Print comma-separated values.")
    boolean csv;

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    /** {@code fields} are those that solve prints as JSON. They are kept as text, since the recordings would not all fit. */
    private record Row(Algorithm algorithm, RunTotals tally, String fields) {}

    @Override
    ExitStatus run(Terminal terminal) {
        if (csv && json.wanted) {
            throw new InputException("Choose one of --csv and --json.");
        }
        Scene scene = problem.completeScene(terminal).with(Scene.TASK, Task.SEARCH.id());
        if (problem.settings.isGiven(Setting.ALGORITHM.id())) {
            terminal.notice("Every algorithm is compared, so --algorithm has no effect.");
        }
        OptionalLong cheapest = cheapest(scene);
        List<Row> rows = new ArrayList<>();
        for (Algorithm algorithm : scene.puzzle().algorithms()) {
            SolveReport report = SolveReport.of(scene.with(Setting.ALGORITHM.id(), algorithm.id()));
            if (report.run().status() == Status.LIMIT) {
                terminal.notice(algorithm.label() + ": " + report.run().note());
            }
            RunTotals tally = RunTotals.of(report.run());
            rows.add(new Row(
                    algorithm,
                    cheapest.isPresent() ? tally.knowing(cheapest.getAsLong()) : tally,
                    json.wanted ? JsonOption.text(report::writeFields) : ""));
        }
        List<RunTotals> all = rows.stream().map(Row::tally).toList();
        if (json.wanted) {
            json.print(terminal, out -> writeRuns(out, rows, all));
        } else if (csv) {
            printCsv(terminal, rows, all);
        } else {
            terminal.print(problem.reading());
            printTable(terminal, rows, all);
        }
        return ExitStatus.of(all.stream()
                .map(RunTotals::status)
                .min(Comparator.naturalOrder())
                .orElseThrow());
    }

    private static OptionalLong cheapest(Scene scene) {
        try {
            return scene.puzzle() instanceof RoutePuzzle route
                    ? OptionalLong.of(ValueTable.of(
                                    route.problem(),
                                    Budget.ofSeconds(scene.settings().seconds()))
                            .value(route.starts().get(0)))
                    : OptionalLong.empty();
        } catch (LimitException limit) {
            return OptionalLong.empty();
        }
    }

    private static void writeRuns(JsonGenerator json, List<Row> rows, List<RunTotals> all) throws IOException {
        json.writeArrayFieldStart("runs");
        for (Row row : rows) {
            json.writeStartObject();
            json.writeRaw(row.fields() + ",");
            json.writeObjectField("cheapest", row.tally().isCheapestAmong(all).orElse(null));
            json.writeNumberField("reopened", row.tally().reopened());
            json.writeNumberField("peakFrontier", row.tally().frontier().peak());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Every field is one of our ids or a number, so none needs quotes. */
    private static void printCsv(Terminal terminal, List<Row> rows, List<RunTotals> all) {
        terminal.print("algorithm,status,cost,cheapest,expanded,generated,reopened,peak_frontier");
        for (Row row : rows) {
            RunTotals tally = row.tally();
            terminal.print(Stream.of(
                            row.algorithm().id(),
                            tally.status().id(),
                            tally.status() == Status.FOUND ? Cost.exactText(tally.cost()) : "",
                            tally.isCheapestAmong(all).map(String::valueOf).orElse(""),
                            tally.expanded(),
                            tally.generated(),
                            tally.reopened(),
                            tally.frontier().peak())
                    .map(String::valueOf)
                    .collect(Collectors.joining(",")));
        }
    }

    private static void printTable(Terminal terminal, List<Row> rows, List<RunTotals> all) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(line("Algorithm", RunTotals.HEADINGS));
        rows.forEach(row -> lines.add(line(row.algorithm().label(), row.tally().cells(all))));
        String format = IntStream.range(0, lines.get(0).size())
                .mapToObj(column -> (column == 0 ? "%-" : "%")
                        + lines.stream()
                                .mapToInt(line -> line.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(Collectors.joining("  "));
        lines.forEach(line -> terminal.print(String.format(Locale.ROOT, format, line.toArray())));
    }

    private static List<String> line(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
