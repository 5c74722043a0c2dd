package searchlight.view.window.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.SlipWorlds;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.window.WindowTest;

class SlipperyWindowTest extends WindowTest {
    @Test
    void aClickWritesOutTheBackupAndTheSlidersTurnTheArrows() {
        open(Scene.of(SlipWorlds.fourByThree()).withStep(Scene.END));
        doubleClickOn(screenSpot("2,2"));
        settle();
        assertThat(read(() -> lookup("#backup .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .contains("(2,2) is worth 0.611", "0.8 × (−0.04 + 0.655)", "0.593");
        click("#q-values");
        assertThat(frame().shows(Layer.Q_VALUES)).isTrue();

        click("#settings");
        assertThat(lookup("#option-success").queryAll()).hasSize(1);
        click("#tab-what-if");
        assertThat(lookup("#option-success").queryAll()).as("on one side only").hasSize(1);
        assertThat(text("#start-value")).isEqualTo("0.705");
        moveTo("#dial-reward .thumb").press(MouseButton.PRIMARY).moveBy(-12, 0).moveBy(-12, 0);
        settle();
        assertThat(SlipWorlds.policy(step().sweeps()))
                .as("while the slider is still held")
                .isEqualTo(">>>* / ^ ^* / ^>^<");
        release(MouseButton.PRIMARY);
        assertThat(text("#turned")).contains("turned");
        shortcut(KeyCode.Z);
        assertThat(frame().puzzle()).isEqualTo(SlipWorlds.fourByThree());

        retype("#option-success", "1.5");
        keys(KeyCode.ENTER);
        assertThat(text("#banner")).contains("chance of success", "0 to 1");
    }

    @Test
    void anImprovementSaysWhyAValueIsBelowItsBestMove() {
        open(Scene.of(SlipWorlds.fourByThree())
                .with("algorithm", "policy-iteration")
                .withStep(2));
        doubleClickOn(screenSpot("1,2"));
        settle();
        assertThat(text("#backup-heading")).isEqualTo("(1,2) is worth −0.873");
        assertThat(text("#backup-rule")).startsWith("That was with its old arrow.");
    }

    @Test
    void theExitToolPlacesMovesAndErases() {
        open(Scene.of(SlipWorlds.fourByThree()));
        click("#tool-exit");
        retype("#option-payoff", "-5");
        clickPlace("0,0");
        assertThat(puzzle().exits().payoffs()).containsEntry(0, -5.0);
        dragPlace("0,0", "0,1");
        assertThat(puzzle().exits().payoffs()).containsOnlyKeys(1, 3, 7);
        click("#tool-erase");
        clickPlace("0,1");
        assertThat(puzzle()).isEqualTo(SlipWorlds.fourByThree());
    }

    @Test
    void frozenLakeOpensAsAGridAndOneClickMakesItSlippery() throws IOException {
        Path lake = Files.writeString(home.resolve("lake.txt"), "SFFF\nFHFH\nFFFH\nHFFG\n");
        interact(() -> files.open(lake));
        settle();
        assertThat(frame().puzzle()).isInstanceOf(GridPuzzle.class);
        click("#make-slippery");
        assertThat(sentence()).contains("The start is worth 0.542");
        click("#walk-robot");
        waitUntil(() -> shell.picture().frame().isWalking());
        assertThat(sentence()).contains("the robot");
    }

    @Test
    void aChanceOfSuccessMakesAPlainGridSlipperyAndTakesAwayWhatOnlySearchesHave() {
        openExample("Marsh");
        retype("#option-success", "0.7");
        keys(KeyCode.ENTER);
        assertThat(puzzle().rules().success()).isEqualTo(0.7);
        assertThat(sentence()).contains("Converged");
        assertThat(read(() -> lookup("#kind-grid").<ToggleButton>query().isSelected()))
                .isTrue();
        assertThat(read(() -> lookup(".side-tabs .segment").queryAllAs(ToggleButton.class).stream()
                        .map(ToggleButton::getText)
                        .toList()))
                .containsExactlyInAnyOrder("What-if", "Backup", "Code");
        keys(KeyCode.C);
        assertThat(read(() -> shell.workbench().driver())).isEmpty();
        shortcut(KeyCode.Z);
        assertThat(frame().puzzle()).isInstanceOf(GridPuzzle.class);
    }

    @Test
    void predictAsksForTheNextValue() {
        open(Scene.of(SlipWorlds.fourByThree()).withStep(1));
        push(KeyCode.SHIFT, KeyCode.V);
        settle();
        assertThat(step().step()).isEqualTo(1);
        click("0.96");
        assertThat(sentence()).contains("Not quite", "never slips", "= 0.752");
        assertThat(step().step()).isEqualTo(2);
        keys(KeyCode.RIGHT);
        assertThat(step().step()).isEqualTo(2);
        assertThat(text("#score")).isEqualTo("Score 0 of 1");
    }

    private SweepStep step() {
        return (SweepStep) frame().step();
    }

    private SlipperyPuzzle puzzle() {
        return (SlipperyPuzzle) frame().puzzle();
    }
}
