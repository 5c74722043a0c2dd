package searchlight.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** The options that are a scene's settings. Each is read by {@link Scene#with}, as in files and in the window. */
final class SettingOptions {
    /** Tokens have no such settings, but a script may spell out what holds anyway. */
    private static final Map<String, String> TOKENS_RULES = Map.of("moves", "4", "corners", "never", "cost", "1");

    /** In the order given, by key. */
    private final Map<String, String> given = new LinkedHashMap<>();

    @CommandLine.Option(
            names = "--course",
            paramLabel = "NAME",
            description = "All of a course's conventions: aima, cs188, cs188-pacman, mit-6034, poole, none.")
    void course(String value) {
        given.put("course", value);
    }

    @CommandLine.Option(
            names = "--algorithm",
            paramLabel = "NAME",
            completionCandidates = Algorithms.class,
            description = "${COMPLETION-CANDIDATES}.")
    void algorithm(String value) {
        given.put("algorithm", value);
    }

    @CommandLine.Option(
            names = "--heuristic",
            paramLabel = "NAME",
            completionCandidates = Heuristics.class,
            description = "${COMPLETION-CANDIDATES}, table for a graph, or a formula such as max(dx,dy).")
    void heuristic(String value) {
        given.put("heuristic", value);
    }

    @CommandLine.Option(names = "--weight", paramLabel = "W", description = "The weight of weighted-astar (default 2).")
    void weight(String value) {
        given.put("weight", value);
    }

    @CommandLine.Option(names = "--depth", paramLabel = "MOVES", description = "The limit of dls (default 5).")
    void depth(String value) {
        given.put("depth", value);
    }

    @CommandLine.Option(
            names = "--width",
            paramLabel = "N",
            description = "The nodes that beam keeps of each level (default 2).")
    void width(String value) {
        given.put("width", value);
    }

    @CommandLine.Option(
            names = "--pruning",
            paramLabel = "RULE",
            description = "For repeated states: reached, none, parent, cycles, closed, closed-reopen, seen.")
    void pruning(String value) {
        given.put("pruning", value);
    }

    @CommandLine.Option(
            names = "--depth-first",
            paramLabel = "WHICH",
            description = "The successor that a stack gives up first: last, first.")
    void depthFirst(String value) {
        given.put("depth-first", value);
    }

    @CommandLine.Option(names = "--moves", paramLabel = "4|8", description = "Without or with diagonals.")
    void moves(String value) {
        given.put("moves", value);
    }

    @CommandLine.Option(
            names = "--corners",
            paramLabel = "RULE",
            description = "When a diagonal may pass a wall: never, past-one, always.")
    void corners(String value) {
        given.put("corners", value);
    }

    @CommandLine.Option(
            names = "--order",
            paramLabel = "ULDR",
            description = "The order in which moves are tried. For a graph: listed, alphabetical.")
    void order(String value) {
        given.put("order", value);
    }

    @CommandLine.Option(
            names = "--ties",
            paramLabel = "RULE",
            description = "lowest-h, oldest, newest, cube, alphabetical, alphabetical-path.")
    void ties(String value) {
        given.put("ties", value);
    }

    @CommandLine.Option(names = "--goal-test", paramLabel = "WHEN", description = "on-removal, on-generation.")
    void goalTest(String value) {
        given.put("goal-test", value);
    }

    @CommandLine.Option(names = "--no-reopen", description = "Ignore a cheaper route to a closed state.")
    void noReopen(boolean on) {
        given.put("reopen", Choice.of(!on).id());
    }

    @CommandLine.Option(
            names = "--cost",
            paramLabel = "COST",
            description = "Of a step, or of up, left, down and right: 1,1,1,5.")
    void cost(String value) {
        given.put("cost", value);
    }

    @CommandLine.Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The time allowed for a search (default 10).")
    void time(String value) {
        given.put("time", value);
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

    /** The course goes first, so that an option on either side of it overrides it. */
    Scene applyTo(Scene scene) {
        Scene changed = scene;
        for (Map.Entry<String, String> setting : given.entrySet().stream()
                .sorted(Comparator.comparing(entry -> !entry.getKey().equals(Setting.COURSE.id())))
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
            if (given.containsKey(option.key()) && option.prominence() == Option.Prominence.IDLE) {
                terminal.notice("The setting " + Words.quote(option.key()) + " has no effect with the other settings.");
            }
        }
    }

    /** For the help, which lists what the puzzles themselves offer. */
    private static Iterator<String> offered(Function<Puzzle, List<? extends Named>> list) {
        Grid grid = Grid.filled(1, 1, Grid.OPEN);
        return Stream.<Puzzle>of(
                        new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of()),
                        CubePuzzle.ofSide(1),
                        new SensorlessPuzzle(grid, MoveOrder.DEFAULT, List.of(), List.of()))
                .flatMap(puzzle -> list.apply(puzzle).stream().map(Named::id))
                .distinct()
                .iterator();
    }

    static final class Algorithms implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return offered(Puzzle::algorithms);
        }
    }

    static final class Heuristics implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return offered(Puzzle::heuristics);
        }
    }
}
