package searchlight.controller.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import searchlight.model.option.Words;
import searchlight.model.search.Cost;
import searchlight.model.search.Status;

/** Says in plain words how a comparison stands. */
record ComparisonSentence(List<ComparedRun> lanes) {
    String at(int position, int searchEnd) {
        for (ComparedRun lane : lanes) {
            String obstacle = lane.solution().obstacle();
            if (!obstacle.isEmpty()) {
                return where(other -> other.solution().obstacle().equals(obstacle))
                                        .size()
                                == lanes.size()
                        ? obstacle
                        : name(lane) + ": " + obstacle;
            }
        }
        List<ComparedRun> waiting = where(lane -> lane.tally().isEmpty());
        if (!waiting.isEmpty()) {
            return "Waiting for " + names(waiting) + ".";
        }
        if (position > searchEnd) {
            return "Move " + Words.number(position - searchEnd) + ". "
                    + race(
                            lane -> lane.timeline().end() - lane.timeline().searchEnd() <= position - searchEnd,
                            "At the end of the plan",
                            "Still walking",
                            where(lane -> lane.solution().plan() != null));
        }
        if (position == searchEnd) {
            return results();
        }
        return position == 0
                ? "Every run is at its start. Press Space to play, or step with the arrow keys: each takes one node a step."
                : race(lane -> lane.timeline().searchEnd() <= position, "Finished", "Still searching", lanes);
    }

    private String race(Predicate<ComparedRun> isDone, String done, String going, List<ComparedRun> field) {
        return (sentence(done, field.stream().filter(isDone).toList())
                        + sentence(going, field.stream().filter(isDone.negate()).toList()))
                .strip();
    }

    private String results() {
        List<ComparedRun> found = where(lane -> tally(lane).status() == Status.FOUND);
        String others = sentence("No path", where(lane -> tally(lane).status() == Status.NO_PATH))
                + where(lane -> tally(lane).status() == Status.LIMIT).stream()
                        .map(lane -> name(lane) + ": "
                                + requireNonNull(lane.solution().run()).note() + " ")
                        .collect(Collectors.joining());
        if (found.isEmpty()) {
            return others.strip();
        }
        List<ComparedRun> cheapest = least(found, RunTotals::cost);
        String cost = Cost.text(tally(cheapest.get(0)).cost());
        String paths = cheapest.size() == lanes.size()
                ? "Every run found a path that costs " + cost + ". "
                : sentence("Lowest cost, " + cost, cheapest);
        List<ComparedRun> searched = found.stream()
                .filter(lane -> tally(lane).frontier().points() > 0)
                .toList();
        List<ComparedRun> quickest = least(searched, RunTotals::expanded);
        String effort = quickest.size() == searched.size()
                ? ""
                : sentence(
                        "Fewest expansions, "
                                + Words.number(tally(quickest.get(0)).expanded()),
                        quickest);
        return (paths + effort + others).strip();
    }

    private static List<ComparedRun> least(List<ComparedRun> field, ToLongFunction<RunTotals> measure) {
        long least = field.stream()
                .map(ComparisonSentence::tally)
                .mapToLong(measure)
                .min()
                .orElse(0);
        return field.stream()
                .filter(lane -> measure.applyAsLong(tally(lane)) == least)
                .toList();
    }

    private static RunTotals tally(ComparedRun lane) {
        return lane.tally().orElseThrow();
    }

    private List<ComparedRun> where(Predicate<ComparedRun> test) {
        return lanes.stream().filter(test).toList();
    }

    private String sentence(String lead, List<ComparedRun> some) {
        return some.isEmpty() ? "" : lead + ": " + names(some) + ". ";
    }

    private String names(List<ComparedRun> some) {
        return Words.list(some.stream().map(this::name).toList(), "and");
    }

    private String name(ComparedRun lane) {
        return lane.scene().settings().algorithm().label() + " (" + (lanes.indexOf(lane) + 1) + ")";
    }
}
