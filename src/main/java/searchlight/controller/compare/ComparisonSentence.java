package searchlight.controller.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Status;

/** Says in plain words how a comparison stands. */
record ComparisonSentence(List<RunResult> runs) {
    String at(int position, int searchEnd) {
        for (RunResult run : runs) {
            String refusal = run.solution().refusal();
            if (!refusal.isEmpty()) {
                return where(other -> other.solution().refusal().equals(refusal))
                                        .size()
                                == runs.size()
                        ? refusal
                        : name(run) + ": " + refusal;
            }
        }
        List<RunResult> waiting = where(run -> run.totals() == null);
        if (!waiting.isEmpty()) {
            return "Waiting for " + names(waiting) + ".";
        }
        if (position > searchEnd) {
            return "Move " + Words.number(position - searchEnd) + ". "
                    + race(
                            run -> run.moves() <= position - searchEnd,
                            "At the end of the plan",
                            "Still walking",
                            where(run -> run.solution().plan() != null));
        }
        if (position == searchEnd) {
            return results();
        }
        return position == 0
                ? "Every run is at its start, and takes one node a step."
                : race(run -> run.timeline().searchEnd() <= position, "Finished", "Still searching", runs);
    }

    private String race(Predicate<RunResult> isDone, String done, String going, List<RunResult> field) {
        return (sentence(done, field.stream().filter(isDone).toList())
                        + sentence(going, field.stream().filter(isDone.negate()).toList()))
                .strip();
    }

    private String results() {
        List<RunResult> found = where(run -> totals(run).status() == Status.FOUND);
        String others = sentence("No path", where(run -> totals(run).status() == Status.NO_PATH))
                + where(run -> totals(run).status() == Status.LIMIT).stream()
                        .map(run -> name(run) + ": "
                                + requireNonNull(run.solution().run()).note() + " ")
                        .collect(Collectors.joining());
        if (found.isEmpty()) {
            return others.strip();
        }
        List<RunResult> cheapest = least(found, RunTotals::cost);
        String cost = Cost.text(totals(cheapest.get(0)).cost());
        String paths = cheapest.size() == runs.size()
                ? "Every run found a path that costs " + cost + ". "
                : sentence("Lowest cost, " + cost, cheapest);
        List<RunResult> searched = found.stream()
                .filter(run -> totals(run).frontier().points() > 0)
                .toList();
        List<RunResult> quickest = least(searched, RunTotals::expanded);
        String effort = quickest.size() == searched.size()
                ? ""
                : sentence(
                        "Fewest expansions, "
                                + Words.number(totals(quickest.get(0)).expanded()),
                        quickest);
        return (paths + effort + others).strip();
    }

    private static List<RunResult> least(List<RunResult> field, ToLongFunction<RunTotals> measure) {
        long least = field.stream()
                .map(ComparisonSentence::totals)
                .mapToLong(measure)
                .min()
                .orElse(0);
        return field.stream()
                .filter(run -> measure.applyAsLong(totals(run)) == least)
                .toList();
    }

    private static RunTotals totals(RunResult run) {
        return requireNonNull(run.totals());
    }

    private List<RunResult> where(Predicate<RunResult> test) {
        return runs.stream().filter(test).toList();
    }

    private String sentence(String lead, List<RunResult> some) {
        return some.isEmpty() ? "" : lead + ": " + names(some) + ". ";
    }

    private String names(List<RunResult> some) {
        return Words.list(some.stream().map(this::name).toList(), "and");
    }

    private String name(RunResult run) {
        boolean alone = where(other -> algorithm(other).equals(algorithm(run))).size() == 1;
        return (alone ? algorithm(run) : run.title()) + " (" + (runs.indexOf(run) + 1) + ")";
    }

    private static String algorithm(RunResult run) {
        return run.solution().scene().settings().algorithm().label();
    }
}
