package searchlight.view.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Maps;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

/** A page determines its key. */
class WorksheetConventionsTest {
    private static final Map<String, List<String>> TYPED = Map.of(
            "cost", List.of("1", "2", "0.001", "0.004", "1,2,1,3"),
            "order", List.of("ULDR", "RDLU", "DURL"),
            "weight", List.of("1.5", "2", "5"),
            "depth", List.of("2", "5"),
            "width", List.of("1", "2", "3"));

    static Stream<Scene> problems() {
        return Stream.of(
                Maps.scene("S.2./.#../..3G"),
                Maps.scene("G.../.#../..../.S.G"),
                searchlight.format.Maps.read("A.#B\n....\n#.G.")
                        .lesson()
                        .scenes()
                        .get(0),
                searchlight.format.Maps.read(
                                "start: S/goal: G/S - B 2/S - A 1/A - B 1/B - G 3/A - C 2/C - G 2/h(S) = 3/h(A) = 3/h(B) = 1/h(C) = 1/h(G) = 0"
                                        .replace('/', '\n'))
                        .lesson()
                        .scenes()
                        .get(0),
                Scene.of(CubePuzzle.ofSide(3).withEndsTyped("0,0,0", "3,2,3")),
                Scene.of(TilePuzzle.of(BoardText.parse("123405786"))));
    }

    /** Each scene differs from the one before in one setting, so a setting that the words leave out is soon met alone. */
    @ParameterizedTest
    @MethodSource("problems")
    void settingsWithDifferentKeysNeverGetTheSameWords(Scene problem) {
        Random random = new Random(23);
        Map<List<String>, List<String>> keys = new HashMap<>();
        Scene scene = problem;
        for (int change = 0; change < 1200; change++) {
            scene = withOneChange(scene, random);
            Budget budget = new Budget(600, 400, System::nanoTime);
            Run run = scene.puzzle().solve(scene.settings(), budget, better -> {});
            if (run.plan() != null && !budget.isStopped() && run.phases().get(0).has(RunTrait.OWN_EFFORT)) {
                List<String> words =
                        WorksheetConventions.rules(scene, run.phases().get(0).strategy());
                List<String> key = Stream.concat(
                                run.takenNames().stream(),
                                Stream.of(Cost.exactText(run.plan().cost())))
                        .toList();
                assertThat(keys.computeIfAbsent(words, unused -> key))
                        .as("%s", words)
                        .isEqualTo(key);
            }
        }
        assertThat(keys).hasSizeGreaterThan(150);
    }

    private static Scene withOneChange(Scene scene, Random random) {
        List<Option> options = scene.options().stream()
                .filter(option -> option.prominence() != Option.Prominence.IDLE
                        && !option.key().equals(Scene.TASK))
                .filter(option -> !option.choices().isEmpty() || TYPED.containsKey(option.key()))
                .toList();
        Option option = options.get(random.nextInt(options.size()));
        List<String> values = new ArrayList<>(
                option.choices().isEmpty()
                        ? TYPED.get(option.key())
                        : option.choices().stream().map(Named::id).toList());
        if (option.key().equals(Setting.HEURISTIC.id())) {
            scene.puzzle().formulaNames().forEach(name -> values.add("2*" + name));
            values.addAll(scene.puzzle().formulaNames().contains("dx") ? List.of("dx + dy") : List.of());
        }
        return scene.with(option.key(), values.get(random.nextInt(values.size())));
    }

    private static String words(Scene scene) {
        return String.join(
                " ",
                WorksheetConventions.rules(
                        scene, Solution.of(scene).phases().get(0).strategy()));
    }

    @Test
    void aFormulaSaysWhatItsVariablesAreAndOnlyANamedDistanceIsScaled() {
        Scene dear = Maps.scene("S../..G").with("cost", "2");
        assertThat(words(dear)).contains("h is 2 × (dx + dy)");
        assertThat(words(dear.with("heuristic", "2*h"))).contains("h = 2*h₀. h₀ is 2 × (dx + dy)");
        assertThat(words(dear.with("heuristic", "dx+dy")))
                .contains("h = dx+dy. dx is")
                .doesNotContain("×");
    }

    @Test
    void aBeamSaysThatADroppedDuplicateTakesAPlace() {
        assertThat(words(Maps.scene("S../..G").with("course", "cs188").with("algorithm", "beam")))
                .contains("still uses up one of those places");
    }
}
