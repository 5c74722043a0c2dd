package searchlight.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueFill;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** The options that make a grid slippery. Any one of them does, and so does naming one of its methods. */
final class SlipOptions {
    private static final List<SettingFlag> FLAGS = List.of(
            new SettingFlag("success", "CHANCE", "That a move goes as meant, such as 0.8 or 1/3 (default 1)."),
            new SettingFlag("discount", "FACTOR", "From 0 to 1 (default 1)."),
            new SettingFlag("reward", "AMOUNT", "For each move (default: minus its cost)."),
            new SettingFlag("exit-pays", "WHEN", "leaving (default) or entering."),
            new SettingFlag("crash", "PAYOFF", "A move into a wall ends the run with this."),
            new SettingFlag("sweeps", "N", "Stop after this many, if not yet converged."),
            new SettingFlag("seed", "N", "Decides how the robot slips (default 1)."));

    /** In the order given, by key. */
    private final Map<String, String> given = new LinkedHashMap<>();

    @CommandLine.Spec
    void addFlagsTo(CommandLine.Model.CommandSpec command) {
        FLAGS.forEach(flag -> flag.addTo(command, given));
    }

    @CommandLine.Option(
            names = "--method",
            paramLabel = "NAME",
            description =
                    "wavefront (default) or recursive; for a slippery grid, value-iteration, policy-iteration or random-policy.")
    @Nullable
    String method;

    @CommandLine.Option(
            names = "--exit",
            paramLabel = "ROW,COL=PAYOFF",
            description = "A cell that ends the run. May be repeated.")
    List<String> exits = new ArrayList<>();

    /** The scene with the method and the rules asked for. A scene that nothing makes slippery stays as it is. */
    Scene applyTo(Scene scene, ProblemOptions problem, Terminal terminal) {
        Named named = method == null
                ? null
                : Named.parse(
                        "method",
                        Stream.<Named>concat(Stream.of(ValueFill.values()), Stream.of(SlipMethod.values()))
                                .toList(),
                        method);
        boolean slips = scene.puzzle() instanceof SlipperyPuzzle || !given.isEmpty() || !exits.isEmpty();
        if (named instanceof ValueFill) {
            if (slips) {
                throw new InputException("The method " + named.id()
                        + " is for moves that do not slip. Choose value-iteration, policy-iteration or random-policy.");
            }
            if (scene.puzzle() instanceof TripPuzzle) {
                throw new InputException(
                        "The fills are for states that are places. Leave out --method, or give --goals any and --turns none.");
            }
            return scene.with(Scene.TASK, named.id());
        }
        if (!slips && named == null) {
            return scene;
        }
        Scene changed = slippery(scene, problem, terminal);
        for (Map.Entry<String, String> rule : given.entrySet()) {
            changed = changed.with(rule.getKey(), rule.getValue());
        }
        SlipperyPuzzle puzzle = ((SlipperyPuzzle) changed.puzzle()).withExitsAdded(String.join(";", exits));
        // The values command ignores --start elsewhere, but here the robot sets out from it.
        changed = changed.withPuzzle(
                problem.starts.isEmpty()
                        ? puzzle
                        : puzzle.withStarts(
                                problem.starts.stream().map(puzzle::parsePlace).toList()));
        return named == null ? changed : changed.with(Setting.ALGORITHM, named);
    }

    private static Scene slippery(Scene scene, ProblemOptions problem, Terminal terminal) {
        if (scene.puzzle() instanceof SlipperyPuzzle) {
            return scene;
        }
        if (scene.puzzle() instanceof TripPuzzle) {
            throw new InputException(
                    "Moves cannot slip where every goal must be visited or turns have a price. Give --goals any and --turns none.");
        }
        if (!(scene.puzzle() instanceof GridPuzzle grid)) {
            throw new InputException("Moves can slip only on a grid with one traveller, and this is a "
                    + scene.puzzle().kind().id() + " problem.");
        }
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(grid);
        if (problem.isFrozenLake()) {
            terminal.notice(
                    "This is a FrozenLake map, so its holes end a run, only entering its goal pays, and the discount is 0.99 unless given.");
            // Moves slip only as --success says.
            puzzle = puzzle.asFrozenLake().with(SlipRules.SUCCESS, "1");
        }
        return scene.withPuzzle(puzzle)
                .with(Setting.TIME.id(), Numbers.plain(scene.settings().seconds()));
    }
}
