package searchlight.controller.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.controller.step.Scenes;
import searchlight.model.grid.Maps;
import searchlight.model.option.InputException;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.sensorless.Mazes;

class ComparisonTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Workbench workbench = Scenes.workbench(Maps.scene("S9G/..."));
    private final Playback playback = workbench.playback();
    private final Comparison comparison = new Comparison(workbench, work::add, Runnable::run);

    private void then(Runnable action) {
        action.run();
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    private ComparedRun run(int index) {
        return comparison.runs().get(index);
    }

    private List<String> row(int index) {
        return Totals.of(comparison.sideBySide(), Double.POSITIVE_INFINITY)
                .figures()
                .get(index);
    }

    @Test
    void eachRunHasItsOwnSettingsAndFollowsTheMap() {
        then(comparison::toggle);
        assertThat(row(0)).containsExactly("4", "yes", "4", "6", "0", "2", "1.09");
        assertThat(row(1)).containsExactly("10", "no", "4", "6", "0", "2", "1.79");
        then(() -> comparison.set(run(0), "heuristic", "20*dx"));
        assertThat(run(0).title()).isEqualTo("A*, h = 20*dx");
        assertThat(row(0)).startsWith("10", "no");
        assertThatThrownBy(() -> comparison.set(run(0), "heuristic", "dx+")).isInstanceOf(InputException.class);
        then(() -> workbench.editor().placeGoal(3, false));
        assertThat(comparison.sentence()).startsWith("Every run found a path that costs 1.");
        assertThat(run(0).title()).isEqualTo("A*, h = 20*dx");
        assertThat(workbench.document().scene().settings().heuristic()).isEqualTo("default");
    }

    @Test
    void aTitleNamesTheCourseAndOnlyWhatDepartsFromIt() {
        then(comparison::toggle);
        then(() -> comparison.set(run(0), "course", "cs188"));
        assertThat(run(0).title()).isEqualTo("A*, Berkeley CS188");
        then(() -> comparison.set(run(0), "ties", "newest"));
        assertThat(run(0).title()).isEqualTo("A*, Berkeley CS188, ties newest");
    }

    @Test
    void leavingBringsBackTheScenesOwnRunForTheEditedMap() {
        then(comparison::toggle);
        then(() -> workbench.editor().placeGoal(5, false));
        comparison.toggle();
        assertThat(workbench.frame().plan().length()).isEqualTo(3);
        assertThat(playback.end()).isEqualTo(workbench.timeline().end());
    }

    @Test
    void aLateAnswerLeavesAnotherSceneAlone() {
        comparison.toggle();
        then(() -> workbench.document().open(Lesson.of(Maps.scene("SG")), DocumentOrigin.untitled()));
        assertThat(comparison.isOn()).isFalse();
        assertThat(playback.end()).isEqualTo(workbench.timeline().end());
    }

    @Test
    void aSlowComparisonShowsTheEditAndCanBeStopped() {
        then(comparison::toggle);
        workbench.editor().placeGoal(5, false);
        workbench.advance(0.6);
        assertThat(comparison.frame(run(1)).puzzle().places().goals()).containsExactly(5);
        assertThat(workbench.isSlow()).isTrue();
        then(workbench::stopSearching);
        assertThat(comparison.sentence()).contains("Stopped on request");
    }

    @Test
    void changingALayerKeepsTheStep() {
        then(comparison::toggle);
        playback.seek(2);
        then(() -> workbench.redraw(display -> display.with(Layer.OFFENDERS, true)));
        assertThat(playback.position()).isEqualTo(2);
        assertThat(comparison.frame(run(0)).solution().verdict()).isNotNull();
    }

    @Test
    void anotherKindOfPuzzleStartsAfreshAndItsRunsJudgeEachOther() {
        then(comparison::toggle);
        then(() -> workbench.editor().apply(Mazes.CLASSIC));
        assertThat(comparison.isOn()).isFalse();
        then(comparison::toggle);
        assertThat(row(0)).startsWith("23", "yes");
        assertThat(row(1)).startsWith("27", "no");
    }

    @Property(seed = "5", tries = 80)
    void everyRunPlaysAsItWouldAlone(@ForAll long seed) {
        Workbench bench = Scenes.workbench(Scenes.random(seed));
        Comparison four = new Comparison(bench, Runnable::run, Runnable::run);
        four.toggle();
        IntStream.range(0, 5).forEach(extra -> four.add());
        assertThat(four.runs()).hasSize(4);
        for (ComparedRun run : four.runs()) {
            Solution alone = Solution.of(run.scene());
            Timeline own = new Timeline(alone);
            int peak = 0;
            for (int position = 0; position <= bench.playback().end(); position++) {
                bench.playback().seek(position);
                Moment moment = four.frame(run).moment();
                if (moment != null) {
                    Moment expected = own.frame(alone, Math.min(position, own.searchEnd()))
                            .moment();
                    assertThat(moment.cursor().frontier())
                            .isEqualTo(expected.cursor().frontier());
                    peak = Math.max(peak, moment.cursor().frontier().length);
                }
                assertThat(four.sentence()).isNotBlank();
            }
            assertThat(four.frame(run).moves()).isEqualTo(own.end() - own.searchEnd());
            assertThat(run.totals().orElseThrow().frontier().peak()).isEqualTo(peak);
        }
    }
}
