package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.search.Strategy;
import searchlight.model.search.Ties;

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
                .map(option -> option.label() + ": " + value(option) + ".")
                .collect(joining(" ")));
        lines.addAll(scene.puzzle().conventions(scene.settings()));
        lines.addAll(
                switch (scene.task()) {
                    case SEARCH -> List.of(order(strategy), revisit(strategy));
                    case WAVEFRONT -> List.of(FROM_THE_GOAL, order(strategy), revisit(strategy));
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
        return switch (strategy.priority()) {
            case OLDEST -> "The frontier is a queue: the oldest node leaves first.";
            case NEWEST -> "The frontier is a stack: the successor generated last leaves first.";
            default ->
                strategy.usesHeuristic() || strategy.ties() == Ties.NEWEST || strategy.ties() == Ties.CUBE
                        ? "The node with the lowest f leaves first."
                        : "The node with the lowest f leaves first. With no heuristic, ties go to the oldest.";
        };
    }

    private static String revisit(Strategy strategy) {
        return switch (strategy.revisit()) {
            case NEVER -> "A state that has been reached before is never added again.";
            case WHILE_ON_FRONTIER ->
                "A state reached again while on the frontier moves to the top. An expanded state is skipped.";
            case IF_CHEAPER_ON_FRONTIER ->
                "A cheaper route to a state on the frontier replaces its node with a new one. An expanded state is skipped.";
            case IF_CHEAPER -> "Only a cheaper route adds a state again, as a new node in place of the old.";
            case IF_SHALLOWER -> "Only a route with fewer moves adds a state again, as a new node in place of the old.";
        };
    }
}
