package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.search.Cost;
import searchlight.model.search.Cutoff;
import searchlight.model.search.Strategy;

/** The rules in force, stated so that a student can get the same table as the search did. */
final class WorksheetConventions {
    private static final String FROM_THE_GOAL =
            "The fill starts at the goal and works backwards, so g is a value: the cost from there to the goal.";

    private WorksheetConventions() {}

    static List<String> of(Scene scene, Strategy strategy) {
        List<String> lines = new ArrayList<>();
        lines.add(scene.options().stream()
                .filter(option -> option.prominence() != Option.Prominence.IDLE)
                .filter(option -> !option.key().equals(Setting.TIME.id()))
                .filter(option -> !option.key().equals(Scene.TASK))
                .filter(option -> !option.key().equals(Setting.COURSE.id())
                        || scene.settings().course() != Course.NONE)
                .map(option -> option.label() + ": " + value(option) + ".")
                .collect(joining(" ")));
        lines.addAll(scene.puzzle().conventions(scene.settings()));
        lines.addAll(
                switch (scene.task()) {
                    case SEARCH -> List.of(order(strategy), strategy.revisit().statement(), limit(strategy));
                    case WAVEFRONT ->
                        List.of(
                                FROM_THE_GOAL,
                                order(strategy),
                                strategy.revisit().statement());
                    case RECURSIVE ->
                        List.of(
                                FROM_THE_GOAL,
                                "A call writes its value, then calls each neighbour in turn that is unset or holds more than it could now offer.");
                });
        return lines.stream().filter(line -> !line.isEmpty()).toList();
    }

    private static String value(Option option) {
        return Named.find(option.choices(), option.value())
                .map(choice -> choice.label().replaceFirst("^Default: ", ""))
                .orElse(option.value());
    }

    private static String order(Strategy strategy) {
        String end = strategy.takesFirstSuccessor() ? "first" : "last";
        return switch (strategy.priority()) {
            case OLDEST -> "The frontier is a queue: the oldest node leaves first.";
            case NEWEST -> "The frontier is a stack: the successor generated " + end + " leaves first.";
            case STACK_BY_H ->
                "The frontier is a stack: a node's successors go on top, the lowest h uppermost. Among equals, the one generated "
                        + end + " leaves first.";
            case LEVEL_BY_H -> "Nodes leave level by level, the lowest h first." + ties(strategy);
            default -> "The node with the lowest f leaves first." + ties(strategy);
        };
    }

    private static String ties(Strategy strategy) {
        return switch (strategy.ties()) {
            case ALPHABETICAL -> " Ties go to the state whose name or coordinates come first, then to the oldest.";
            case ALPHABETICAL_PATH ->
                " For a tie, compare the paths state by state from the start: the first in order wins.";
            case OLDEST -> strategy.usesHeuristic() ? "" : " With no heuristic, ties go to the oldest.";
            default -> "";
        };
    }

    private static String limit(Strategy strategy) {
        if (strategy.isBeam()) {
            return "Only the first " + Words.count(strategy.width(), "node")
                    + " of each level can be taken. The rest are dropped.";
        }
        return strategy.cutoff() == Cutoff.DEPTH
                ? "A successor more than " + Words.count(strategy.bound() / Cost.ONE, "move")
                        + " from the start is left out."
                : "";
    }
}
