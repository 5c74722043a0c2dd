package searchlight.view.window.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.program.TestPrograms;
import searchlight.controller.step.Scenes;
import searchlight.view.window.WindowTest;

class ProgramWindowTest extends WindowTest {
    private void run(String command) {
        click("_Teach");
        click(command);
    }

    private void paste(String output) {
        interact(() -> lookup("#program-output").queryTextInputControl().setText(output));
        click("#judge");
        waitUntil(() -> !lookup("#output-verdict").queryLabeled().getText().startsWith("Judging"));
        settle();
    }

    @Test
    void pastedOutputIsSteppedFromItsFirstBadMove() {
        open(Scenes.grid("S#G/..."));
        run("Judge a program's output…");
        paste("Moves: DRXRU");
        assertThat(text("#output-verdict")).contains("Line 1", "is not a move");
        paste("Moves: DRUR");
        assertThat(text("#output-verdict")).contains("Wrong, as a list of moves", "stepping into walls");
        assertThat(sentence()).isEqualTo("Move 3, up from (1,1), would hit a wall.");
        keys(KeyCode.LEFT);
        assertThat(sentence()).isEqualTo("Move 2: the program goes right, and the right answer goes right.");
        paste("Expanding (0,0)\nExpanding (1,1)");
        assertThat(sentence()).startsWith("Step 2: The program took (1,1)");
        click("#close-judging");
        assertThat(lookup("#review-1").tryQuery()).isEmpty();
        assertThat(frame().solution().run()).isNotNull();
    }

    @Test
    void aFailureOpensAsASceneAndTheMendedProgramIsTestedAgainWithOneClick() throws IOException {
        TestPrograms.needPython();
        Path program = Files.copy(Path.of("sample-maps/programs/find_the_bug.py"), home.resolve("ps10.py"));
        run("Test a program…");
        click("Run and test");
        assertThat(text("#refusal")).isEqualTo("Choose the program's file.");
        interact(() -> lookup("#program-file").queryTextInputControl().setText(program.toString()));
        click("Run and test");
        waitUntil(() -> lookup("#review-1").tryQuery().isPresent());
        settle();
        assertThat(sentence()).startsWith("(1,0) has 3");
        assertThat(read(() -> shell.document().scene().notes())).contains("2×2 map", "never overwrites");

        Files.writeString(
                program,
                Files.readString(program)
                        .replace("fill(goal[0], goal[1], 0)", "fill(goal[0], goal[1], 1)")
                        .replace("== NO_ROUTE", "> value"));
        click("#test-again");
        waitUntil(() -> shell.document().scene().notes().contains("goal counted as 1"));
    }
}
