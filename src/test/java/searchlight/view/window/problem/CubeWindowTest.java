package searchlight.view.window.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.cube.Face;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.view.picture.cube.CubeCameras;
import searchlight.view.window.WindowTest;

class CubeWindowTest extends WindowTest {
    private boolean sees(String point) {
        return read(() -> shell.picture()
                .locate(((MapPuzzle) shell.document().scene().puzzle()).parsePlace(point))
                .isPresent());
    }

    private void turn(String command) {
        click("#turn");
        click(command);
    }

    @Test
    void aClickedEndStaysUnderThePointerEvenAfterTheKnightHasWalked() {
        click("#kind-cube");
        keys(KeyCode.END, KeyCode.END);
        for (String tool : List.of("goal", "start")) {
            click("#tool-" + tool);
            for (String point : Stream.of("0,4,6", "9,4,4", "4,4,0", "4,4,9", "5,9,5", "5,0,5")
                    .filter(this::sees)
                    .toList()) {
                Point2D before = screenSpot(point);
                clickPlace(point);
                assertThat(text("#cube-ends")).contains(point);
                assertThat(screenSpot(point).distance(before)).isLessThan(0.01);
            }
        }
    }

    @Test
    void stepsThroughASearchBetweenClickedEndsOnATurnedCube() {
        click("#kind-cube");
        keys(KeyCode.END);
        assertThat(sentence()).contains("9 moves").contains("120 expansions");

        click("#tool-start");
        clickPlace("4,9,4");
        assertThat(sees("4,4,9")).isFalse();
        dragPlace("0,4,8", "0,4,1");
        assertThat(sees("4,4,9")).isTrue();
        click("#tool-goal");
        clickPlace("5,9,4");
        assertThat(text("#cube-ends")).isEqualTo("(4,9,4) to (5,9,4)");
        assertThat(sentence()).contains("3 moves").contains("9 expansions");

        keys(KeyCode.HOME, KeyCode.RIGHT);
        String firstStep = sentence();
        assertThat(firstStep).contains("Took (4,9,4)");
        keys(KeyCode.RIGHT);
        assertThat(sentence()).isNotEqualTo(firstStep);
        assertThat(text("#step")).startsWith("Step 2 of 10").contains("expanded 2");
        keys(KeyCode.LEFT);
        assertThat(sentence()).isEqualTo(firstStep);
        assertThat(text("#step")).contains("frontier 8");
    }

    @Test
    void turnsToAFaceAndAfterTheKnight() {
        click("#kind-cube");
        turn("Look at the right face");
        assertThat(sees("9,4,4")).isTrue();
        assertThat(sees("4,9,3")).isFalse();
        click("#fit");
        assertThat(sees("4,9,3")).isTrue();
        keys(KeyCode.DIGIT5);
        assertThat(sees("4,4,9")).isTrue();
        keys(KeyCode.DIGIT1, KeyCode.END, KeyCode.END);
        assertThat(sees("2,0,3")).isTrue();

        keys(KeyCode.HOME);
        turn("Follow the knight");
        keys(KeyCode.DIGIT1, KeyCode.END, KeyCode.END);
        assertThat(text("#move")).isEqualTo("Move 9 of 9");
        assertThat(sees("2,0,3")).isFalse();

        interact(() -> shell.appearance().setReducedMotion(false));
        keys(KeyCode.DIGIT2);
        waitUntil(() -> shell.picture().camera().equals(CubeCameras.squareOn(Face.BOTTOM)));
    }

    @Test
    void takesTypedEndsAndClicksOnTheNet() {
        click("#kind-cube");
        click("#cube-ends");
        retype("#field-start", "4,4,4");
        click("Place");
        assertThat(text("#refusal")).contains("(4,4,4) is beneath the surface");
        retype("#field-start", "9,4,4");
        click("Place");
        assertThat(text("#cube-ends")).isEqualTo("(9,4,4) to (2,0,3)");
        assertThat(sees("9,4,4")).isTrue();

        interact(() -> shell.workbench().set("view", "net"));
        settle();
        dragPlace("2,0,3", "4,4,9");
        assertThat(text("#cube-ends")).isEqualTo("(9,4,4) to (4,4,9)");
    }
}
