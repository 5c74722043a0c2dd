package searchlight.controller.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.compare.Comparison;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.playback.Playback;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Scenes;
import searchlight.model.scene.AutomaticStops;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;

class ClickerTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Document document = new Document(Lesson.of(Scenes.grid("SG")), DocumentOrigin.untitled());
    private final Workbench workbench = new Workbench(document, work::add, Runnable::run);
    private final Playback playback = workbench.playback();
    private final Comparison comparison = new Comparison(workbench, work::add, Runnable::run);
    private final Clicker clicker = new Clicker(workbench);

    private void open(Scene... scenes) {
        document.open(new Lesson("", List.of(scenes)), DocumentOrigin.untitled());
        settle();
    }

    private static Scene marked(Scene scene, int... steps) {
        return scene.withScript(Script.NONE
                .withStops(Arrays.stream(steps)
                        .mapToObj(step -> new Stop(step, ""))
                        .toList())
                .withAutomatic(AutomaticStops.NONE));
    }

    private void settle() {
        do {
            while (!work.isEmpty()) {
                work.remove().run();
            }
            clicker.catchUp();
            workbench.advance(0.25);
        } while (workbench.isActive());
    }

    private String place() {
        return document.sceneIndex() + ":" + playback.position();
    }

    private String after(Runnable press) {
        press.run();
        settle();
        return place();
    }

    /** Presses until nothing changes. */
    private List<String> visit(Runnable button) {
        List<String> visited = new ArrayList<>(List.of(place()));
        while (!after(button).equals(visited.get(visited.size() - 1))) {
            visited.add(place());
        }
        return visited;
    }

    @Test
    void pressesGoThroughStopsAndScenesAndBackTheSameWay() {
        open(
                marked(Scenes.grid("S....G"), 2, Scene.END),
                Scenes.grid("S.G", "step=end"),
                marked(Scenes.grid("S..G", "step=end"), 1, Scene.END));
        List<String> forward = visit(clicker::forward);
        List<String> back = visit(clicker::back);
        Collections.reverse(back);
        assertThat(forward)
                .containsExactly("0:0", "0:2", "0:6", "1:3", "1:5", "2:4", "2:1", "2:4")
                .isEqualTo(back);
    }

    @Test
    void aPressPlaysWhatLiesBetweenInAFewSeconds() {
        open(marked(Scenes.grid("S" + ".".repeat(400) + "G"), Scene.END, Stop.PLAN_END));
        clicker.forward();
        workbench.advance(1);
        assertThat(playback.position()).isStrictlyBetween(0, playback.searchEnd());
        workbench.advance(2);
        assertThat(playback.position()).isEqualTo(playback.searchEnd());
        assertThat(playback.isMoving()).isFalse();

        clicker.forward();
        workbench.advance(1);
        assertThat(playback.shownPosition()).isStrictlyBetween(playback.searchEnd() + 1.0, playback.end() - 1.0);
        workbench.advance(7);
        assertThat(playback.shownPosition()).isEqualTo(playback.end());
    }

    @Test
    void aPressDuringAGlideCountsAsOne() {
        open(marked(Scenes.grid("S........G"), 4, 8, Stop.PLAN_END));
        clicker.forward();
        clicker.forward();
        assertThat(place()).isEqualTo("0:4");
        assertThat(after(clicker::back)).isEqualTo("0:4");
        assertThat(after(clicker::back)).isEqualTo("0:0");
    }

    @Test
    void backReturnsToTheSingleStepThatThePressLeft() {
        open(marked(Scenes.grid("S........G"), 4, 8), Scenes.grid("SG"));
        playback.seek(2);
        assertThat(after(clicker::forward)).isEqualTo("0:4");
        playback.seek(9);
        assertThat(after(clicker::forward)).isEqualTo("1:0");
        assertThat(visit(clicker::back)).containsExactly("1:0", "0:9", "0:8", "0:4", "0:2", "0:0");
    }

    @Test
    void backFromASceneThatWasJumpedToGoesToTheLastStopBeforeIt() {
        open(marked(Scenes.grid("S....G"), 3), Scenes.grid("SG"));
        document.showScene(1);
        assertThat(after(clicker::back)).isEqualTo("0:3");
    }

    @Test
    void quickPressesWaitForTheAnswerButImpatientOnesAreNotSavedUp() {
        open(marked(Scenes.grid("SG"), 0), marked(Scenes.grid("S....G"), 1, 2, 3, 4));
        clicker.forward();
        clicker.forward();
        clicker.forward();
        workbench.advance(0.6);
        clicker.forward();
        clicker.forward();
        settle();
        assertThat(place()).isEqualTo("1:2");
    }

    @Test
    void afterAnEditThePressBeginsTheNewSearch() {
        open(Scenes.grid("S....G"));
        workbench.editor().placeGoal(4, false);
        settle();
        assertThat(after(clicker::forward)).isEqualTo("0:1");
    }

    @Test
    void aComparisonOpensOnItsQuestionAndHasStopsOfItsOwn() {
        Scene scene = Scenes.grid("S..../...../....G");
        Scene compared = scene.comparing(List.of(scene, scene.with("algorithm", "bfs")));
        open(marked(scene, 0), compared, scene);
        assertThat(visit(clicker::forward)).containsSubsequence("0:0", "1:0", "1:7", "1:15", "1:21", "2:0");
        assertThat(comparison.isOn()).isFalse();
        assertThat(document.lesson().scenes().get(1)).isEqualTo(compared);
    }

    @Property(seed = "7", tries = 25)
    void anyLessonIsGivenByItsScenesOwnStopsAndRetracedExactly(@ForAll long seed) {
        Scene[] scenes = LongStream.range(0, 3)
                .mapToObj(index -> Scenes.random(seed + index))
                .toArray(Scene[]::new);
        open(scenes);
        List<String> expected = new ArrayList<>();
        for (int index = 0; index < scenes.length; index++) {
            for (PlacedStop stop : SolvedScene.of(scenes[index], Solution::of).stops()) {
                expected.add(index + ":" + stop.position());
            }
        }
        assertThat(visit(clicker::forward)).isEqualTo(expected);
        Collections.reverse(expected);
        assertThat(visit(clicker::back)).isEqualTo(expected);
    }
}
