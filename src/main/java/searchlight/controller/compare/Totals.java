package searchlight.controller.compare;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;

/**
 * A comparison's results, for every place that shows them.
 *
 * @param figures for each run, those under {@link RunTotals#HEADINGS}; empty for a run whose end has not been told yet
 */
public record Totals(List<String> titles, List<List<String>> figures) {
    private static final String UNTOLD = "…";

    /** The figures of a run that ends after {@code toldUpTo} are kept back. */
    public static Totals of(SideBySide runs, double toldUpTo) {
        List<RunTotals> all = runs.runs().stream()
                .map(RunResult::totals)
                .filter(Objects::nonNull)
                .toList();
        return new Totals(
                runs.runs().stream().map(RunResult::title).toList(),
                runs.runs().stream()
                        .map(run -> run.totals() != null && run.timeline().searchEnd() <= toldUpTo
                                ? run.totals().cells(all)
                                : List.<String>of())
                        .toList());
    }

    public boolean isUntold() {
        return figures.stream().allMatch(List::isEmpty);
    }

    /** For a narrow room: a column for each run, under its number. */
    public Table upright() {
        return Table.of(
                Row.of(
                        Look.HEADING,
                        "Run",
                        runs().mapToObj(run -> Integer.toString(run + 1)).toList()),
                headings()
                        .mapToObj(heading -> Row.of(
                                Look.PLAIN,
                                RunTotals.HEADINGS.get(heading),
                                runs().mapToObj(run -> figure(run, heading)).toList()))
                        .toList());
    }

    /** For a wide room: a row for each run, after its title. */
    public Table across() {
        return Table.of(
                Row.of(Look.QUIET, "", RunTotals.HEADINGS),
                runs().mapToObj(run -> Row.of(
                                Look.PLAIN,
                                run + 1 + ". " + titles.get(run),
                                headings()
                                        .mapToObj(heading -> figure(run, heading))
                                        .toList()))
                        .toList());
    }

    private String figure(int run, int heading) {
        return figures.get(run).isEmpty() ? UNTOLD : figures.get(run).get(heading);
    }

    private IntStream runs() {
        return IntStream.range(0, titles.size());
    }

    private static IntStream headings() {
        return IntStream.range(0, RunTotals.HEADINGS.size());
    }
}
