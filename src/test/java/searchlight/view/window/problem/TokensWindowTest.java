package searchlight.view.window.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.view.window.WindowTest;

class TokensWindowTest extends WindowTest {
    @BeforeEach
    void openTheSidePanel() {
        openDetails();
    }

    @Test
    void clickingNewTokensAndAGoalThenSteppingThroughThePlan() {
        assertThat(text("#plan-length")).isEqualTo("How many moves?");
        assertThat(texts("#moves .chip")).isEmpty();
        click("#jump-on");
        assertThat(text("#plan-length")).isEqualTo("23 moves");
        click("#tool-token-a");
        clickPlace("9,1");
        click("#tool-token-b");
        clickPlace("17,9");
        assertThat(text("#plan-length")).isEqualTo("21 moves");

        press(KeyCode.SHIFT);
        clickPlace("17,9");
        clickPlace("9,3");
        release(KeyCode.SHIFT);
        click("#tool-goal");
        clickPlace("9,2");
        assertThat(texts("#moves .chip")).containsExactly("left ×2", "right");
        keys(KeyCode.END);
        assertThat(sentence())
                .isEqualTo(
                        "Move 3 of 3: right, to (9,2). Found a path of 3 moves after 3 expansions. It is the shortest.");
        assertThat(markedMoves()).containsExactly("right");
        keys(KeyCode.LEFT, KeyCode.LEFT);
        assertThat(sentence()).isEqualTo("Move 1 of 3: left, to {(9,1)\u00a0(9,2)}.");
        assertThat(markedMoves()).containsExactly("left ×2");
        click("#copy-moves");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("left ×2, right");
    }

    @Test
    void theSearchShowsItsMovesAndMergeThenWalkCanBePlayedBesideIt() {
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(texts("#moves .chip")).containsExactly("left ×2");
        keys(KeyCode.END);
        List<String> plan = texts("#moves .chip");
        waitUntil(() -> lookup(".compared-plan").queryAll().size() == 3);
        settle();
        assertThat(texts(".compared-plan .sum")).containsExactly("23", "19 + 8 = 27", "19 + 4 = 23");
        clickOn("19 + 8 = 27");
        keys(KeyCode.END);
        assertThat(text("#plan-verdict")).isEqualTo("4 more than the shortest.");
        assertThat(sentence()).startsWith("Move 27 of 27");
        keys(KeyCode.ESCAPE);
        assertThat(texts("#moves .chip")).isEqualTo(plan).isNotEmpty();
    }

    @Test
    void steeringWithUndoAndAHintThenPastingAList() {
        open(Scene.of(Mazes.of("GBA", ".##")));
        click("#steer");
        keys(KeyCode.LEFT, KeyCode.DOWN);
        assertThat(sentence()).isEqualTo("Move 2: down. Not there yet: the tokens are at (0,1) and (1,0).");
        keys(KeyCode.BACK_SPACE, KeyCode.H);
        assertThat(sentence()).isEqualTo("Hint: go left. From here 1 move will do, and no fewer.");
        keys(KeyCode.LEFT);
        assertThat(text("#plan-length")).isEqualTo("2 moves");
        assertThat(text("#plan-verdict")).isEqualTo("It works, and none is shorter!");

        retype("#typed-moves", "right, 2 left");
        keys(KeyCode.ENTER, KeyCode.END);
        assertThat(text("#plan-verdict")).isEqualTo("It works. The shortest takes 2.");
        keys(KeyCode.ESCAPE, KeyCode.END);
        assertThat(text("#plan-verdict")).isEqualTo("Shortest: no plan has fewer.");
    }

    @Test
    void oneClickOnTheAnswerShowsWhyMergingFirstIsLonger() {
        keys(KeyCode.END);
        waitUntil(() -> lookup("#merge-lesson").query().isVisible());
        click("#merge-lesson");
        assertThat(List.of(text("#score-1-0"), text("#score-2-0"))).containsExactly("27", "23");
        assertThat(text("#banner")).contains("(9,1)", "(7,7)");
        keys(KeyCode.ESCAPE);
        waitUntil(() -> !shell.banner().isShowing());
    }

    @Test
    void aCloudShrinksToOneCell() {
        open(Scene.of(Mazes.of("....", ".#..", "G..#").fromAnywhere()).withStep(Scene.END));
        assertThat(text("#cloud-size")).isEqualTo("Could be on 10 of 10 cells");
        keys(KeyCode.END);
        assertThat(text("#cloud-size")).isEqualTo("Could be on 1 of 10 cells");
    }

    private List<String> markedMoves() {
        return read(() -> lookup("#moves .chip").queryAllAs(Label.class).stream()
                .filter(chip -> chip.getPseudoClassStates().contains(PseudoClass.getPseudoClass("current")))
                .map(Label::getText)
                .toList());
    }

    private List<String> texts(String query) {
        return read(() -> lookup(query).queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList());
    }
}
