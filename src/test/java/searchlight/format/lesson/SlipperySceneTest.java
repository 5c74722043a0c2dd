package searchlight.format.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.Exits;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipWorlds;
import searchlight.model.slippery.SlipperyPuzzle;

class SlipperySceneTest {
    @Test
    void everyRuleIsSaved() {
        Scene scene = Scene.of(
                        SlipWorlds.of(
                                SlipWorlds.FROZEN_LAKE,
                                "success 1/3, discount 0.99, reward -0.0221, exit-pays entering, crash -7.5, sweeps 9, seed 4, order RDLU"))
                .with(Setting.ALGORITHM.id(), "policy-iteration")
                .with(Scene.LAYERS, "q-values")
                .withText("One", "");
        Scene sameMap = scene.with(Exits.KEY, "none").withText("Two", "");
        String text = LessonWriter.text(new Lesson("", List.of(scene, sameMap), List.of()));
        assertThat(text).startsWith("searchlight 3").contains("success: 1/3", "map: same");
        assertThat(read(text)).containsExactly(scene, sameMap);
    }

    /** A file as it was first written. It must open like this in every later release. */
    @Test
    void theFrozenSampleStillOpens() {
        Scene scene = read("""
                searchlight 3

                problem: slippery
                map:
                | ...
                | S#.
                algorithm: random-policy
                success: 1/3
                discount: 0.9
                reward: -0.04
                exit-pays: entering
                crash: -100
                exits: 0,2=1; 1,2=-1
                sweeps: 3
                seed: 7
                layers: q-values
                """).get(0);
        assertThat(scene.puzzle())
                .isEqualTo(SlipWorlds.of(
                        ". . 1 / S # -1",
                        "success 1/3, discount 0.9, reward -0.04, exit-pays entering, crash -100, sweeps 3, seed 7"));
        assertThat(scene.settings().algorithm()).isEqualTo(SlipMethod.RANDOM_POLICY);
        assertThat(scene.display().layers()).containsExactly(Layer.Q_VALUES);
    }

    @Test
    void thousandsOfExitsAreSaved() {
        Grid walls = Grid.filled(100, 100, Grid.WALL);
        Scene scene = Scene.of(SlipperyPuzzle.of(new GridPuzzle(walls, GridRules.DEFAULT, List.of(), List.of()))
                .asFrozenLake());
        assertThat(read(LessonWriter.text(Lesson.of(scene)))).containsExactly(scene);
    }

    private static List<Scene> read(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "test", ReadOptions.DEFAULT)
                .lesson()
                .scenes();
    }
}
