package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GridWindowTest extends WindowTest {
    @Test
    void theArrowsGoToTheMenuBarAfterF10AndComeBack() {
        keys(KeyCode.F10, KeyCode.RIGHT);
        assertThat(text("#step")).startsWith("Step 0");
        keys(KeyCode.ESCAPE, KeyCode.RIGHT);
        assertThat(text("#step")).startsWith("Step 1");
        click("_View");
        click("Zoom in");
        keys(KeyCode.RIGHT);
        assertThat(text("#step")).startsWith("Step 2");
    }

    @Test
    void tabsAreReusedSinceDroppedOnesWouldNeverBeFreed() {
        openDetails();
        Node plan = lookup("#tab-plan").query();
        click("#kind-grid");
        assertThat(lookup("#tab-plan").tryQuery()).isEmpty();
        click("#kind-sensorless");
        assertThat(lookup("#tab-plan").<Node>query()).isSameAs(plan);
    }

    @Test
    void stepsThroughASearchBetweenClickedEnds() {
        click("#kind-grid");
        click("#tool-start");
        clickPlace("0,2");
        click("#tool-goal");
        clickPlace("0,4");
        assertThat(sentence()).contains("6 moves").contains("shortest");

        keys(KeyCode.HOME, KeyCode.RIGHT);
        String firstStep = sentence();
        assertThat(firstStep).contains("Took (0,2)").contains("(1,2)");
        keys(KeyCode.RIGHT);
        assertThat(sentence()).contains("Took (1,2)");
        assertThat(text("#step"))
                .startsWith("Step 2 of 7")
                .contains("expanded 2")
                .contains("frontier 1");
        keys(KeyCode.LEFT);
        assertThat(sentence()).isEqualTo(firstStep);

        keys(KeyCode.END, KeyCode.END);
        assertThat(text("#move")).isEqualTo("Move 6 of 6");
    }
}
