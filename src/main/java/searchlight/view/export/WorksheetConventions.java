package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Duplicates;

/** The rules in force, stated so that a student can get the same answer as the search did. */
public final class WorksheetConventions {
    private static final String FROM_THE_GOAL =
            "The fill starts at the goal and works backwards, so g is a value: the cost from there to the goal.";

    private WorksheetConventions() {}

    /** The settings in force, by their names in the window. */
    static String settings(Scene scene) {
        return scene.options().stream()
                .filter(Option::applies)
                .filter(option -> !option.key().equals(Setting.TIME.id()))
                .filter(option -> !option.key().equals(Scene.TASK))
                .filter(option -> !option.key().equals(Setting.COURSE.id())
                        || scene.settings().course() != Course.NONE)
                .map(option -> option.label() + ": " + value(option) + ".")
                .collect(joining(" "));
    }

    /** Those of the {@link #rules} that choose the next node of a solution's search. Practice shows the costs and h itself. */
    public static List<String> forPractice(Solution solution) {
        if (solution.phases().isEmpty()) {
            return List.of();
        }
        Scene scene = solution.scene();
        Puzzle puzzle = scene.puzzle();
        Strategy strategy = solution.phases().get(0).strategy();
        List<String> rules = new ArrayList<>(rules(scene, strategy));
        rules.removeAll(puzzle.conventions());
        rules.remove(heuristic(scene, strategy));
        rules.add(puzzle.successorRule());
        return rules;
    }

    /** One rule to an entry, so that searches which share a rule have an entry in common. */
    public static List<String> rules(Scene scene, Strategy strategy) {
        String revisits = strategy.revisit().statement();
        List<String> own = switch (scene.task()) {
            case SEARCH ->
                List.of(
                        order(strategy),
                        heuristic(scene, strategy),
                        limit(strategy),
                        ties(strategy, scene.puzzle().places()),
                        revisits,
                        scene.settings().uses(Setting.GOAL_TEST) ? goalTest(strategy) : "");
            case WAVEFRONT ->
                List.of(
                        FROM_THE_GOAL,
                        order(strategy),
                        ties(strategy, scene.puzzle().places()),
                        revisits);
            case RECURSIVE ->
                List.of(
                        FROM_THE_GOAL,
                        "A call writes its value, then calls each neighbour in turn that is unset or holds more than it could now offer.");
        };
        return Stream.of(
                        scene.puzzle().conventions(),
                        scene.task() == Task.SEARCH
                                ? scene.settings().algorithm().conventions()
                                : List.<String>of(),
                        own)
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String heuristic(Scene scene, Strategy strategy) {
        return strategy.usesHeuristic()
                ? scene.puzzle().heuristicRule(scene.settings().heuristic())
                : "";
    }

    private static String value(Option option) {
        return Named.find(option.choices(), option.value())
                .map(Named::printedLabel)
                .orElse(option.value());
    }

    private static String order(Strategy strategy) {
        String end = strategy.takesFirstSuccessor() ? "first" : "last";
        return switch (strategy.priority()) {
            case OLDEST -> "The frontier is a queue: take the node that joined it first.";
            case NEWEST -> "The frontier is a stack. Of a node's successors, take the " + end + " in order first.";
            case STACK_BY_H ->
                "The frontier is a stack. Of a node's successors, take the lowest h first, and among equals the " + end
                        + " in order.";
            case LEVEL_BY_H -> "Take the nodes level by level, and the lowest h first within a level.";
            case G -> "Take the node with the lowest g, the cost of its path so far.";
            case H -> "Take the node with the lowest h.";
            case F -> "Take the node with the lowest f = g + h, where g is the cost of its path so far.";
            case WEIGHTED_F ->
                "Take the node with the lowest f = g + " + Numbers.plain(strategy.weight())
                        + " × h, where g is the cost of its path so far.";
        };
    }

    private static String ties(Strategy strategy, Places places) {
        String byName = places.placeCount() == 0
                ? "by its numbers, read in order"
                : places.coordinates(0).length == 0 ? "in alphabetical order" : "in the order of coordinates";
        if (strategy.priority().isByAge() || strategy.priority().isStack()) {
            return "";
        }
        return "In a tie, "
                + switch (strategy.ties()) {
                    case OLDEST -> "take the node that joined the frontier first.";
                    case NEWEST -> "take the node that joined the frontier last.";
                    case NEWEST_PARENT ->
                        "take the node whose parent was expanded last, and of two with one parent the first in order.";
                    case LOWEST_H -> "take the lowest h, and then the node that joined the frontier first.";
                    case CUBE -> "take the point with the least dx + dy + dz, and then the lowest x, y and z.";
                    case ALPHABETICAL ->
                        "take the state that comes first " + byName + ", and of two nodes of one state the older.";
                    case ALPHABETICAL_PATH ->
                        "compare the paths state by state from the start, and take the first " + byName + ".";
                };
    }

    private static String goalTest(Strategy strategy) {
        return strategy.goalTest() == GoalTest.ON_REMOVAL
                ? "Stop when the goal is taken from the frontier, and not when it is added."
                : "Stop as soon as the goal is generated, and write it last.";
    }

    private static String limit(Strategy strategy) {
        if (strategy.isBeam()) {
            return "Only the first " + Words.count(strategy.width(), "node")
                    + " of each level can be taken. The rest are dropped."
                    + (strategy.revisit().duplicates() == Duplicates.WAIT_OR_DROP
                            ? " A node that is dropped because its state was expanded still uses up one of those places."
                            : "");
        }
        return switch (strategy.cutoff()) {
            case NONE -> "";
            case DEPTH ->
                "A successor more than " + Words.count(strategy.bound() / Cost.ONE, "move")
                        + " from the start is left out.";
            case RISING_DEPTH ->
                "Search afresh with the depth limits 0, 1, 2 and so on, and write down every pass. A successor deeper than the limit is left out.";
            case RISING_F ->
                "Search afresh for each limit, and write down every pass. A successor whose g + h is over the limit is left out."
                        + " The first limit is the start's h, and the next is the least g + h left out.";
        };
    }
}
