package searchlight.format.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.RunTotals;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.solve.Solution;
import searchlight.format.Maps;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.scene.Framing;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;
import searchlight.model.scene.TreeStaging;
import searchlight.model.scene.View;
import searchlight.model.trace.Trace;

class FormatVersionTest {
    private static String resource(String name) throws IOException {
        try (InputStream file = FormatVersionTest.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1.searchlight", "version-2.searchlight", "compared-with-order.searchlight"})
    void everyReleasedVersionIsWrittenAsTheCurrentOneWithNothingLost(String name) throws IOException {
        Lesson released = Maps.read(resource(name)).lesson();
        String text = LessonWriter.text(released);
        assertThat(text.lines()).contains("searchlight 3");
        assertThat(Maps.read(text).lesson().scenes()).isEqualTo(released.scenes());
    }

    @Test
    void aComparedRunKeepsItsOwnOrderOfSuccessors() throws IOException {
        Scene scene = Maps.read(resource("compared-with-order.searchlight"))
                .lesson()
                .scenes()
                .get(1);
        assertThat(scene.comparedRuns())
                .extracting(Scene::title)
                .containsExactly("A*, Russell and Norvig", "Breadth-first, Russell and Norvig");
        assertThat(scene.comparedRuns()).extracting(FormatVersionTest::order).containsOnly("alphabetical");
    }

    private static String order(Scene scene) {
        return SuccessorOrder.of(scene.puzzle()).orElseThrow().value();
    }

    private static List<Scene> runs(int version, String lines) {
        return Maps.read("searchlight " + version
                        + "\nproblem: graph\ngraph:\n| S - B\n| S - A\n| A - G\n| B - G\nstart: S\ngoal: G\n" + lines)
                .lesson()
                .scenes()
                .get(0)
                .comparedRuns();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aComparedRunFollowsItsCourseAsASceneDoes(int version) {
        List<Scene> runs = runs(version, "compare: bfs\ncompare: bfs\n| course: cs188\n");
        assertThat(runs)
                .extracting(run -> String.join(" ", Solution.of(run).run().takenNames()))
                .containsExactly("S B A G", "S A B G");
    }

    @ParameterizedTest
    @CsvSource({"2, S B G", "3, S A G"})
    void aReleasedFileKeepsTheTiesThatItsCourseThenHad(int version, String path) {
        Plan plan = Solution.of(runs(version, "compare: ucs\n| course: poole\ncompare: bfs\n")
                        .get(0))
                .plan();
        assertThat("S " + plan.problem().stateName(plan.state(1)) + " G").isEqualTo(path);
    }

    @Test
    void aComparedRunBeginsAsItsSceneExceptInOlderVersions() {
        String lines = "heuristic: zero\ncompare: astar\ncompare: greedy\n";
        assertThat(runs(3, lines).get(0).settings().heuristic()).isEqualTo("zero");
        assertThat(runs(2, lines).get(0).settings().heuristic()).isEqualTo("default");
    }

    @Test
    void runsUnderOtherRulesAreNamedByThemAndDoNotJudgeEachOther() {
        Scene scene = Maps.read(
                        "searchlight 3\nmap:\n| S.\n| .G\ncompare: astar\ncompare: astar\n| moves: 8\n| layers: path\n")
                .lesson()
                .scenes()
                .get(0);
        assertThat(scene.comparedRuns().get(0).title()).isEqualTo("A*, moves 4");
        assertThat(scene.comparedRuns().get(1).display().layers()).containsExactly(Layer.PATH);
        List<RunTotals> totals = SideBySide.of(scene, Solution::of).runs().stream()
                .map(RunResult::totals)
                .toList();
        assertThat(totals.get(0).isCheapestAmong(totals)).contains(true);
    }

    @Test
    void textThatWouldNotOpenAsTheLessonIsRefused() {
        Lesson lesson = Maps.read("S.G").lesson();
        String text = LessonWriter.text(lesson);
        assertThatThrownBy(() -> ReadBack.check(lesson, text + "algorithm: bfs\n"))
                .hasMessageContaining("scene 1 would not open as it is now");
        assertThatThrownBy(() -> ReadBack.check(lesson, text + "colour: red\n"))
                .hasMessageContaining("would not open again");
    }

    @Test
    void versionTwoKeepsItsStaging() throws IOException {
        List<Scene> scenes =
                Maps.read(resource("version-2.searchlight")).lesson().scenes();
        TreeStaging tree = new TreeStaging(
                View.TREE,
                new Framing(3, 0.4, 0.1, 0, 0),
                List.of(new TreeStaging.Fold(0, 1), new TreeStaging.Fold(2, 3)));
        assertThat(scenes.get(0).staging())
                .isEqualTo(new Staging("tree", new Framing(2.5, 0.25, 0.75, 0, 0), tree, 1, Trace.NONE, List.of()));
        assertThat(scenes.get(0).script().privateNotes()).isEqualTo("For the speaker.");
        assertThat(scenes.get(0).script().stops())
                .containsExactly(
                        new Stop(2, "A tie.\nWhich comes first?"),
                        new Stop(Scene.END, ""),
                        new Stop(Stop.PLAN_END, ""));
        assertThat(scenes.get(1).comparedRuns())
                .extracting(run -> run.settings().algorithm().id() + " "
                        + run.settings().heuristic() + " " + run.settings().weight())
                .containsExactly("bfs default 2.0", "weighted-astar max(dx, dy) 3.0");
        assertThat(scenes.get(2).staging())
                .isEqualTo(Staging.NONE
                        .withPanel("frontier")
                        .withCamera(new Framing(1, 0.5, 0.5, 30, -20))
                        .withSelection(Trace.NONE, 4));
    }

    @Test
    void anEditIsRefusedOnlyIfTheLessonCouldNotBeSaved() {
        Scene scene = Maps.read("SG").lesson().scenes().get(0);
        Lesson full = new Lesson("", Collections.nCopies(1000, scene));
        LessonLimits.checkEdit(Lesson.of(scene), full);
        assertThatThrownBy(() -> LessonLimits.checkEdit(full, new Lesson("", Collections.nCopies(1001, scene))))
                .hasMessageContaining("at most 1,000 scenes");

        Lesson wordy = Lesson.of(scene.withText("", "\n".repeat(999_950)));
        LessonLimits.checkEdit(Lesson.of(scene), wordy);
        assertThatThrownBy(() -> LessonLimits.checkEdit(wordy, Lesson.of(scene.withText("", "\n".repeat(1_000_000)))))
                .hasMessageContaining("1,000,000 lines");
        assertThatThrownBy(() -> LessonLimits.checkEdit(
                        wordy, new Lesson("", Collections.nCopies(65, scene.withText("", "x".repeat(1 << 20))))))
                .hasMessageContaining("64 MB");
    }
}
