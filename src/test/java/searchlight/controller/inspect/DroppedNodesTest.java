package searchlight.controller.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Scenes;
import searchlight.format.MapFiles;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.reader.ReadOptions;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.run.Status;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.search.RuledScenes;

/** The panels under rules that keep several nodes of a state, or drop one as it leaves. */
class DroppedNodesTest {
    /** The graph of Berkeley CS188's online textbook, whose h is admissible but not consistent. */
    private static final Scene TEXTBOOK = read("""
            start: S
            goal: G
            S -> A 1
            S -> B 1
            A -> C 1
            B -> C 2
            C -> G 3
            h(S) = 2
            h(A) = 4
            h(B) = 1
            h(C) = 1
            """);

    @Example
    void theHistoryTellsADropFromAReopening() {
        assertThat(historyOfC("closed").events())
                .extracting(StateHistory.Event::what)
                .containsExactly("Generated", "Expanded", "Generated again", "Dropped");
        assertThat(historyOfC("closed-reopen").events())
                .extracting(StateHistory.Event::what)
                .containsExactly("Generated", "Expanded", "Generated again", "Reopened");
    }

    @Example
    void theSelectionForeseesADropAndTheLossIsPutThere() {
        Solution solution = Solution.of(TEXTBOOK.with("pruning", "closed"));
        Frame before = new Timeline(solution).frame(solution, 4).withFocus(Focus.NONE, placeC());
        assertThat(SelectionDetails.of(before, before.moment(), historyOfC("closed"))
                        .standing())
                .endsWith("Its state is closed, with g = 3, so it will be dropped when it leaves.");
        CheapestPathLoss loss = CheapestPathLoss.of(solution);
        assertThat(loss.step()).isEqualTo(5);
        assertThat(loss.explanation()).contains("reaches C with g = 2", "C is closed, with g = 3");
    }

    @Example
    void aBeamsDropNamesTheBeam() {
        Solution solution = Solution.of(Scenes.with(TEXTBOOK, "algorithm=beam", "width=1"));
        assertThat(Narrator.sentence(new Timeline(solution).frame(solution, 3)))
                .startsWith("Took A")
                .contains("the beam keeps only 1 node of level 1");
    }

    @Property(seed = "33", tries = 3000)
    void aDearerPathIsExplainedByWhatTheStepDoes(@ForAll long seed) {
        Scene scene = RuledScenes.randomGraph(seed);
        if (RuledScenes.solve(scene).status() != Status.FOUND) {
            return;
        }
        Solution solution = Solution.of(scene);
        if (solution.cheapest() != null) {
            CheapestPathLoss loss = CheapestPathLoss.of(solution);
            boolean drops = solution.phases().get(loss.phaseIndex()).trace().drops(loss.step());
            assertThat(loss.explanation().contains("It is dropped"))
                    .as(loss.explanation())
                    .isEqualTo(drops);
            if (loss.explanation().contains("first goal that it generate")) {
                assertThat(scene.settings().goalTest().id()).isEqualTo("on-generation");
            }
        }
    }

    @Property(seed = "34", tries = 400)
    void aSavedSceneComesOutTheSameUnderAnyCourseAndAnyRule(
            @ForAll long seed, @ForAll Course course, @ForAll boolean overridden) {
        Scene ruled = RuledScenes.random(seed);
        Scene scene = overridden
                ? ruled.under(course)
                        .with("pruning", ruled.settings().pruning().id())
                        .with("ties", ruled.settings().ties().id())
                : ruled.under(course);
        Scene reopened = read(LessonWriter.text(Lesson.of(scene)));
        assertThat(reopened.settings()).isEqualTo(scene.settings());
        assertThat(RuledScenes.solve(reopened).takenNames())
                .isEqualTo(RuledScenes.solve(scene).takenNames());
    }

    private static StateHistory historyOfC(String pruning) {
        return new StateHistory(
                Solution.of(TEXTBOOK.with("pruning", pruning)).phases().get(0), placeC());
    }

    private static Focus placeC() {
        return Focus.onPlace(((MapPuzzle) TEXTBOOK.puzzle()).parsePlace("C"));
    }

    private static Scene read(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "test", ReadOptions.DEFAULT)
                .lesson()
                .scenes()
                .get(0);
    }
}
