package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import searchlight.cli.report.SolveReport;
import searchlight.controller.compare.RunTotals;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Runs every algorithm that applies, or every heuristic, and prints one row for each. */
@CommandLine.Command
final class CompareCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Option(names = "--csv", description = "Print comma-separated values.")
    boolean csv;

    @CommandLine.Option(names = "--heuristics", description = "Compare the heuristics under one algorithm instead.")
    boolean heuristics;

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    /** {@code fields} are those that solve prints as JSON. They are kept as text, since the recordings would not all fit. */
    private record Row(Named name, RunTotals totals, String fields) {}

    @Override
    ExitStatus run(Terminal terminal) {
        if (csv && json.wanted) {
            throw new InputException("Choose one of --csv and --json.");
        }
        Scene scene = problem.completeScene(terminal);
        List<Scene> rivals = rivals(scene, terminal);
        Optional<Plan> cheapest = scene.puzzle().cheapestPlan(scene.settings().newBudget());
        List<Row> rows = new ArrayList<>();
        for (Scene rival : rivals) {
            SolveReport report = SolveReport.of(rival);
            String heuristic = rival.settings().heuristic();
            Named name = heuristics
                    ? Named.find(scene.puzzle().heuristics(), heuristic).orElse(new Choice("formula", heuristic))
                    : rival.settings().algorithm();
            if (report.run().status() == Status.LIMIT) {
                terminal.notice(name.label() + ": " + report.run().note());
            }
            RunTotals totals = RunTotals.of(report.run(), rival.puzzle());
            rows.add(new Row(
                    name,
                    cheapest.map(plan -> totals.knowing(plan.cost())).orElse(totals),
                    json.wanted ? JsonOption.text(report::writeFields) : ""));
        }
        List<RunTotals> all = rows.stream().map(Row::totals).toList();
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

    private Setting varied() {
        return heuristics ? Setting.HEURISTIC : Setting.ALGORITHM;
    }

    /** The scene under each algorithm, or under each heuristic. */
    private List<Scene> rivals(Scene scene, Terminal terminal) {
        Setting varied = varied();
        if (heuristics && !scene.settings().algorithm().uses(Setting.HEURISTIC)) {
            throw new InputException(scene.settings().algorithm().label()
                    + " uses no heuristic. Choose an algorithm that does, such as astar.");
        }
        Stream<String> ids = (heuristics
                        ? scene.puzzle().heuristics()
                        : scene.puzzle().algorithms())
                .stream().map(Named::id);
        if (heuristics && scene.puzzle().isFormula(scene.settings().heuristic())) {
            ids = Stream.concat(ids, Stream.of(scene.settings().heuristic()));
        } else if (problem.settings.isGiven(varied.id())) {
            terminal.notice("Every " + varied.id() + " is compared, so --" + varied.id() + " has no effect.");
        }
        return ids.map(id -> scene.with(varied.id(), id)).toList();
    }

    private void writeRuns(JsonGenerator json, List<Row> rows, List<RunTotals> all) throws IOException {
        json.writeArrayFieldStart("runs");
        for (Row row : rows) {
            json.writeStartObject();
            json.writeRaw(row.fields() + ",");
            json.writeObjectField("cheapest", row.totals().isCheapestAmong(all).orElse(null));
            json.writeNumberField("reopened", row.totals().reopened());
            json.writeNumberField("peakFrontier", row.totals().frontier().peak());
            json.writeObjectField(
                    "branchingFactor", row.totals().branchingFactor().orElse(null));
            if (heuristics) {
                json.writeStringField("heuristic", row.name().id());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Every field is one of our ids or a number, so none needs quotes. */
    private void printCsv(Terminal terminal, List<Row> rows, List<RunTotals> all) {
        terminal.print(
                varied().id() + ",status,cost,cheapest,expanded,generated,reopened,peak_frontier,branching_factor");
        for (Row row : rows) {
            RunTotals totals = row.totals();
            terminal.print(Stream.of(
                            row.name().id(),
                            totals.status().id(),
                            totals.status() == Status.FOUND ? Cost.exactText(totals.cost()) : "",
                            totals.isCheapestAmong(all).map(String::valueOf).orElse(""),
                            totals.expanded(),
                            totals.generated(),
                            totals.reopened(),
                            totals.frontier().peak(),
                            totals.branchingFactor().map(String::valueOf).orElse(""))
                    .map(String::valueOf)
                    .collect(Collectors.joining(",")));
        }
    }

    private void printTable(Terminal terminal, List<Row> rows, List<RunTotals> all) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(line(varied().label(), RunTotals.HEADINGS));
        rows.forEach(row -> lines.add(line(row.name().label(), row.totals().cells(all))));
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
