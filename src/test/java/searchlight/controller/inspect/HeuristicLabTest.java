package searchlight.controller.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.step.Scenes;
import searchlight.model.grid.Maps;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;

class HeuristicLabTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Workbench workbench = Scenes.workbench(Maps.scene("S.99G/.....", "algorithm=bfs"));
    private final Document document = workbench.document();
    private final HeuristicLab lab = new HeuristicLab(workbench, work::add, Runnable::run);

    private void type(String text) {
        for (int length = 1; length <= text.length(); length++) {
            lab.type(text.substring(0, length), display -> display);
        }
    }

    private void finishWork() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    @Test
    void typingShowsASearchThatUsesTheFormulaAndIsOneStepToUndo() {
        Scene before = document.scene();
        type("2*dx+");
        assertThat(document.scene().settings().heuristic()).isEqualTo("2*dx");
        assertThat(document.scene().settings().algorithm()).isEqualTo(ClassicAlgorithm.ASTAR);
        assertThat(workbench.frame().isSearchOver()).isTrue();
        assertThat(lab.mistake()).isPresent();
        document.undo();
        assertThat(document.scene()).isEqualTo(before);
        assertThat(lab.draft()).isEmpty();
        assertThat(lab.mistake()).isEmpty();
    }

    @Test
    void onlyTheNewestHeuristicGetsAVerdict() {
        lab.check();
        type("99*dx");
        lab.check();
        work.remove().run();
        assertThat(lab.verdict()).isEmpty();
        finishWork();
        assertThat(lab.verdict().orElseThrow().isAdmissible()).isFalse();
    }

    @Test
    void aBadValueIsSaidAndSparesAnAlgorithmThatDoesNotUseIt() {
        type("dx-1");
        lab.check();
        finishWork();
        assertThat(lab.refusal()).contains("negative at (0,4)");
        assertThat(workbench.solution().refusal()).isEqualTo(lab.refusal());
        workbench.set("algorithm", "ucs");
        assertThat(workbench.solution().plan().cost()).isEqualTo(Cost.of(6));
        assertThat(workbench.solution().heuristic()).isNull();
    }

    @Test
    void aBadStartIsSetUpAndForgottenAfterAnEdit() {
        type("99*dx");
        lab.findBadStart();
        finishWork();
        assertThat(lab.finding()).isEqualTo("From (0,2), A* returns a path that costs 10. The cheapest costs 4.");
        assertThat(workbench.frame().plan().cost()).isEqualTo(Cost.of(10));
        workbench.editor().placeStart(0, 0);
        assertThat(lab.finding()).isEmpty();
    }

    @Test
    void anEditDropsAHuntThatIsUnderWay() {
        type("99*dx");
        lab.findBadStart();
        workbench.editor().placeStart(0, 5);
        finishWork();
        assertThat(document.scene().puzzle().places().starts()).containsExactly(5);
    }

    @Test
    void offendersAreWorkedOutWhenAskedForAndFollowTheGoal() {
        type("99*dx");
        assertThat(workbench.solution().verdict()).isNull();
        workbench.redraw(display -> display.with(Layer.OFFENDERS, true));
        assertThat(workbench.solution().verdict().tooHigh().stream()).containsExactly(0, 1, 2, 3, 5, 6, 7, 8);
        workbench.editor().placeGoal(1, false);
        assertThat(workbench.solution().verdict().tooHigh().stream()).containsExactly(0, 2, 3, 4, 5, 7, 8, 9);
    }
}
