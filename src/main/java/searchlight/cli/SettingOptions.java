package searchlight.cli;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import searchlight.model.grid.TripRules;
import searchlight.model.option.Choice;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** The options that are a scene's settings. Each is read by {@link Scene#with}, as in files and in the window. */
final class SettingOptions {
    /** Grid rules that are fixed for tokens. A script may still give them, at these values. */
    private static final Map<String, String> TOKENS_RULES =
            Map.of("moves", "4", "corners", "never", "cost", "1", TripRules.GOALS, TripRules.ANY.id());

    private static final List<SettingFlag> FLAGS = List.of(
            new SettingFlag(
                    "course",
                    "NAME",
                    "All of a course's conventions: aima, cs188, cs188-pacman, mit-6034, poole, none."),
            new SettingFlag(
                    "algorithm",
                    "NAME",
                    "astar, bfs, dfs, ucs, greedy, weighted-astar, iddfs, idastar, bidirectional, dls, hill-climbing, beam; for tokens auto, merge-then-walk; for every goal nearest-first."),
            new SettingFlag(
                    "heuristic",
                    "NAME",
                    "default, zero, exact, manhattan, euclidean, octile, chebyshev; knight; table for a graph; goals-left, farthest, spanning-tree for every goal; or a formula such as max(dx,dy)."),
            new SettingFlag("weight", "W", "The weight of weighted-astar (default 2)."),
            new SettingFlag("depth", "MOVES", "The limit of dls (default 5)."),
            new SettingFlag("width", "N", "The nodes that beam keeps of each level (default 2)."),
            new SettingFlag(
                    "pruning",
                    "RULE",
                    "For repeated states: reached, none, parent, cycles, closed, closed-reopen, seen."),
            new SettingFlag("depth-first", "WHICH", "The successor that a stack gives up first: last, first."),
            new SettingFlag("moves", "4|8", "Without or with diagonals."),
            new SettingFlag("corners", "RULE", "When a diagonal may pass a wall: never, past-one, always."),
            new SettingFlag("order", "ULDR", "The order in which moves are tried. For a graph: listed, alphabetical."),
            new SettingFlag(
                    "ties", "RULE", "lowest-h, oldest, newest, cube, alphabetical, alphabetical-path, newest-parent."),
            new SettingFlag("goal-test", "WHEN", "on-removal, on-generation."),
            new SettingFlag("cost", "COST", "Of a step, or of up, left, down and right: 1,1,1,5."),
            new SettingFlag("time", "SECONDS", "The time allowed for a search (default 10)."),
            new SettingFlag("goals", "any|every", "Reach any one goal, or visit them all."),
            new SettingFlag(
                    "turns", "R,S,L", "What a move costs with a right turn, straight on and with a left turn: 2,1,20."),
            new SettingFlag("facing", "HEADING", "At the start, with turn costs: up, left, down, right."));

    /** In the order given, by key. */
    private final Map<String, String> given = new LinkedHashMap<>();

    @CommandLine.Spec
    void addFlagsTo(CommandLine.Model.CommandSpec command) {
        FLAGS.forEach(flag -> flag.addTo(command, given));
    }

    @CommandLine.Option(names = "--no-reopen", description = "Ignore a cheaper route to a closed state.")
    void noReopen(boolean on) {
        given.put("reopen", Choice.of(!on).id());
    }

    boolean isGiven(String key) {
        return given.containsKey(key);
    }

    boolean isAnyGiven() {
        return !given.isEmpty();
    }

    Map<String, String> given() {
        return Collections.unmodifiableMap(given);
    }

    /** The words of a command line that would give these settings. */
    static List<String> arguments(Map<String, String> settings) {
        return settings.entrySet().stream()
                .flatMap(setting -> setting.getKey().equals(Setting.REOPEN.id())
                        ? Stream.of("--no-reopen" + (setting.getValue().equals(Choice.YES.id()) ? "=false" : ""))
                        : Stream.of("--" + setting.getKey(), setting.getValue()))
                .toList();
    }

    Scene applyTo(Scene scene) {
        Scene changed = scene;
        for (Map.Entry<String, String> setting : given.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(scene.settingOrder()))
                .toList()) {
            if (!(changed.puzzle() instanceof SensorlessPuzzle
                    && setting.getValue().equals(TOKENS_RULES.get(setting.getKey())))) {
                changed = changed.with(setting.getKey(), setting.getValue());
            }
        }
        return changed;
    }

    /** Says which of the options given have no effect under the others. */
    void noteIdle(Scene scene, Terminal terminal) {
        for (Option option : scene.options()) {
            if (given.containsKey(option.key()) && !option.applies()) {
                terminal.notice("The setting " + Words.quote(option.key()) + " has no effect with the other settings.");
            }
        }
    }
}
