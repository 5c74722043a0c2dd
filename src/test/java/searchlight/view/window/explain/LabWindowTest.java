package searchlight.view.window.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Maps;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.scene.Heat;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.PicturePane;

class LabWindowTest extends WindowTest {
    private PicturePane pane(int run) {
        return read(() -> lookup("#run-" + run)
                .lookup((Node node) -> node instanceof PicturePane)
                .<PicturePane>query());
    }

    @Test
    void aTypedFormulaIsSearchedCheckedAndCaughtOut() {
        open(Maps.scene("S.99G/....."));
        shortcut(KeyCode.L);
        waitUntil(() -> lookup("#formula").query().isFocused());
        write("99*dx+q");
        waitUntil(() -> lookup("Not admissible").tryQuery().isPresent());
        settle();
        assertThat(text("#formula-mistake")).startsWith("At character 7").contains("\"q\"");
        assertThat(frame().scene().display().heat()).isEqualTo(Heat.H);
        assertThat(frame().solution().heuristic().estimate(0)).isEqualTo(Cost.of(396));

        click("#mark-offenders .thumb-area");
        assertThat(frame().solution().verdict().overestimates()).isEqualTo(8);
        click("#find-start");
        waitUntil(() -> lookup("#bad-start").query().isVisible());
        settle();
        assertThat(text("#bad-start")).startsWith("From (0,2)");
        assertThat(sentence()).contains("not the cheapest");

        retype("#formula", "1/dx");
        waitUntil(() -> lookup("#lab-refusal").query().isVisible());
        settle();
        assertThat(sentence()).contains("infinite at (0,4)");
    }

    @Test
    void runsShareTheTimelineTheCameraAndTheMap() {
        open(Maps.scene("S9G/..."));
        click("#compare");
        assertThat(List.of(text("#score-1-0"), text("#score-2-0"), text("#score-2-1")))
                .containsExactly("4", "10", "no");

        click("#add-run");
        click("#run-3 .combo-box");
        clickOn(lookup(".combo-box-popup .list-cell")
                .match((Node node) -> node instanceof ListCell<?> cell && "Greedy best-first".equals(cell.getText()))
                .<Node>query());
        settle();
        assertThat(text("#score-3-2")).isEqualTo("2");

        keys(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(text("#step")).isEqualTo("Step 3 of 5");
        assertThat(sentence())
                .isEqualTo("Finished: Greedy best-first (3). Still searching: A* (1) and Breadth-first (2).");
        assertThat(pane(2).frame().moment().step()).isEqualTo(3);

        keys(KeyCode.Z);
        assertThat(pane(3).viewport().camera().zoom())
                .isGreaterThan(1)
                .isEqualTo(pane(1).viewport().camera().zoom());
        keys(KeyCode.F);
        dragPlace("0,2", "1,1");
        assertThat(List.of(text("#score-1-0"), text("#score-3-0"))).containsExactly("2", "2");

        click("#run-1 .run-remove");
        assertThat(pane(2).frame().scene().settings().algorithm()).isEqualTo(ClassicAlgorithm.GREEDY);
        keys(KeyCode.ESCAPE);
        assertThat(sentence()).contains("2 moves");
        assertThat(frame().plan().cost()).isEqualTo(Cost.of(2));
    }

    @Test
    void anotherKindOfProblemOpensOverAComparison() {
        click("#compare");
        click("#kind-cube");
        reveal("#cube-ends");
        assertThat(text("#cube-ends")).isEqualTo("(4,9,3) to (2,0,3)");
        click("#compare");
        click("#kind-sensorless");
        assertThat(sentence()).as("its own comparison is back").startsWith("Lowest cost, 23");
    }

    @Test
    void aRunHasSettingsOfItsOwn() {
        open(Maps.scene("S9G/..."));
        keys(KeyCode.C);
        click("#run-1 .run-settings");
        retype("#option-formula", "20*dx");
        keys(KeyCode.ENTER);
        assertThat(text("#score-1-0")).isEqualTo("10");
        assertThat(pane(2).frame().scene().settings().heuristic()).isEqualTo("default");
    }
}
