package searchlight.controller.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.scene.Scene;

/** The lesson's notes and captions must be what the engine gives. */
class FourTextbooksTest {
    private final List<Scene> scenes = Examples.LESSONS.stream()
            .filter(example -> example.teaches().equals("One graph, four textbooks"))
            .findFirst()
            .orElseThrow()
            .lesson()
            .scenes();

    @Test
    void theFourCoursesGiveFourOrdersAndOnlyTheLastStopSaysWhich() {
        assertThat(scenes.stream().limit(4).map(FourTextbooksTest::order)).doesNotHaveDuplicates();
        assertThat(scenes.subList(0, 4)).allSatisfy(scene -> {
            assertThat(scene.notes()).doesNotContain(order(scene));
            assertThat(scene.script().stops())
                    .last()
                    .matches(stop -> stop.caption().endsWith(" " + order(scene) + "."));
        });
    }

    @Test
    void eachStopIsAtTheStepThatItsCaptionIsAbout() {
        List<String> about = List.of(
                "Took C.*Added A.*",
                "Took A via C.*dropped.*",
                "Took C via D.*dropped.*",
                "Took C.*A is already on this path.*",
                "Took C via D.*",
                "Took A.*Added C.*D with.*",
                "Took S.*Added B and A.*",
                "Took A via C.*",
                "Took D.*f = 3 \\+ 1.*",
                "Took D via A: f = 2 \\+ 1.*dropped.*",
                "Took D via A.*reopened.*");
        List<String> said =
                scenes.stream().flatMap(FourTextbooksTest::sentencesAtStops).toList();
        assertThat(said)
                .zipSatisfy(about, (sentence, pattern) -> assertThat(sentence).matches(pattern));
    }

    @Test
    void treeSearchLoopsAndTheClosedSetLosesTheCheapestPath() {
        assertThat(Solution.of(scenes.get(4)).run().note()).contains("for ever");
        Solution closed = Solution.of(scenes.get(5));
        assertThat(closed.heuristic().guarantee()).isEqualTo(Heuristic.Guarantee.ADMISSIBLE);
        assertThat(List.of(closed.plan().cost(), closed.cheapest().cost())).containsExactly(Cost.of(6), Cost.of(5));
        assertThat(Solution.of(scenes.get(6)).plan().cost()).isEqualTo(Cost.of(5));
    }

    private static Stream<String> sentencesAtStops(Scene scene) {
        Solution solution = Solution.of(scene);
        return scene.script().stops().stream()
                .filter(stop -> stop.step() > 0)
                .map(stop -> Narrator.sentence(new Timeline(solution).frame(solution, stop.step())));
    }

    private static String order(Scene scene) {
        return String.join(" ", Solution.of(scene).run().takenNames());
    }
}
