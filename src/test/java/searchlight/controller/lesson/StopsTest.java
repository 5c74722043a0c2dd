package searchlight.controller.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Scenes;
import searchlight.format.Maps;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;

class StopsTest {
    private static List<String> stops(Scene scene) {
        return SolvedScene.of(scene, Solution::of).stops().stream()
                .map(stop -> stop.position() + " " + stop.reason())
                .toList();
    }

    private static Scene marked(Scene scene, Stop... stops) {
        return scene.withScript(Script.NONE.withStops(List.of(stops)));
    }

    @Test
    void aShortSearchStopsAtEveryStepAndNamesTheTellingOnes() {
        Scene scene = Maps.read("""
                start: S
                goal: G
                S -> A 1
                S -> B 2
                S -> G 20
                A -> C 2
                B -> D 2
                C -> E 2
                D -> F 1
                E -> G 2
                """).lesson().scenes().get(0).with("algorithm", "ucs");
        assertThat(stops(scene))
                .containsExactly(
                        "0 The question",
                        "1 The goal is generated",
                        "2 Step 2",
                        "3 Step 3",
                        "4 Step 4",
                        "5 Step 5",
                        "6 A tie",
                        "7 Step 7",
                        "8 The result",
                        "12 The plan, to its end");
        assertThat(stops(scene.with("ties", "newest"))).contains("6 A tie", "7 A cheaper route");
    }

    @Test
    void aSceneThatOpensOnItsResultHasOnlyThePlanLeft() {
        assertThat(stops(Scenes.grid("S..G", "step=end"))).containsExactly("4 The result", "7 The plan, to its end");
    }

    @Test
    void markedStopsReplaceOursAndBringTheirCaptions() {
        Scene scene = marked(
                Scenes.grid("S..G"),
                new Stop(Scene.END, "Done."),
                new Stop(2, ""),
                new Stop(0, "Which way?"),
                new Stop(99, "Walked."));
        SolvedScene solved = SolvedScene.of(scene, Solution::of);
        assertThat(solved.stops()).extracting(PlacedStop::position).containsExactly(0, 2, 4, 7);
        assertThat(IntStream.of(0, 4, 7).mapToObj(solved::sentence)).containsExactly("Which way?", "Done.", "Walked.");
        assertThat(solved.sentence(2))
                .isEqualTo(Narrator.sentence(solved.frames(2).get(0)));
    }

    @Test
    void aStopInThePlanStaysWithItsMoveWhenTheSearchChanges() {
        Scene scene = marked(Scenes.grid("..S..G"), Stop.at(6, 4, 7, ""));
        assertThat(stops(scene)).endsWith("6 Move 2");
        Scene reread = Maps.read(LessonWriter.text(Lesson.of(scene.with("algorithm", "bfs"))))
                .lesson()
                .scenes()
                .get(0);
        assertThat(stops(reread)).endsWith("8 Move 2");
    }

    @Test
    void aStopBeforeTheOpeningIsStillReached() {
        assertThat(stops(marked(Scenes.grid("S..G", "step=end"), new Stop(1, ""))))
                .containsExactly("4 The result", "1 Step 1", "4 The result", "7 The plan, to its end");
    }

    @Test
    void aFilesStopsDropTheResultOnlyIfItSaysSoOrTheSceneStandsStill() {
        String file = "searchlight 2\nmap:\n| S..G\n";
        assertThat(Stream.of("stop: 2", "automatic-stops: none\nstop: 2", "stop: 0", "stop: end question")
                        .map(lines ->
                                stops(Maps.read(file + lines).lesson().scenes().get(0))))
                .containsExactly(
                        List.of("0 The question", "2 Step 2", "4 The result", "7 The plan, to its end"),
                        List.of("0 The question", "2 Step 2"),
                        List.of("0 The question"),
                        List.of("0 The question", "4 The result"));
    }

    @Test
    void aComparisonStopsWhereEachRunFinishes() {
        Scene scene = Scenes.grid("S..../...../....G");
        Scene compared = scene.comparing(List.of(scene, scene.with("algorithm", "bfs")));
        assertThat(stops(compared)).endsWith("7 A* finishes", "15 The result", "21 The plan, to its end");
        assertThat(SolvedScene.of(compared, Solution::of).frames(10))
                .extracting(Frame::isSearchOver)
                .containsExactly(true, false);
    }

    @Test
    void aLargeMapTakesNoMorePresses() {
        Scene scene = Scenes.grid("S" + (".".repeat(149) + "/.").repeat(149) + ".".repeat(148) + "G", "algorithm=ucs");
        assertThat(stops(scene)).hasSizeBetween(7, Stops.MOST_CHOSEN + 1);
    }

    @Property(seed = "3", tries = 200)
    void anyRunHasFewStopsInOrderFromItsOpeningToItsEnd(@ForAll long seed) {
        SolvedScene solved = SolvedScene.of(Scenes.random(seed), Solution::of);
        assertThat(solved.stops().stream().map(PlacedStop::position).toList())
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSizeLessThanOrEqualTo(Stops.MOST_CHOSEN + 2)
                .startsWith(0)
                .contains(solved.runs().searchEnd())
                .endsWith(solved.runs().end());
    }
}
