package searchlight.view.window.marking;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.FilePicker;
import searchlight.view.window.shell.PicturePane;

class MarkingWindowTest extends WindowTest {
    @Test
    void aWrongAnswerIsSteppedBesideTheRightOneFromWhereTheyPart() {
        openExample("Romania");
        run("Mark an answer…");
        mark("Arad Paris");
        assertThat(text("#verdict")).contains("Paris").doesNotContain("Score");
        mark("arad, sibiu, fagaras");
        assertThat(text("#verdict")).contains("Score 0.33", "This is what A* gives if g is left out.");
        assertThat(sentence()).isEqualTo("Step 3: You took Fagaras, f = 415. Rimnicu Vilcea was waiting with f = 413.");
        assertThat(justTaken()).containsExactly("Fagaras", "Rimnicu Vilcea");
        keys(KeyCode.LEFT);
        assertThat(justTaken()).containsExactly("Sibiu", "Sibiu");
        keys(KeyCode.ESCAPE);
        assertThat(lookup("#review-1").tryQuery()).isEmpty();
        assertThat(frame().solution().run()).isNotNull();
    }

    @Test
    void theAnswerFieldLeavesWithItsScene() {
        run("Mark an answer…");
        assertThat(read(() -> lookup("#answer").query().getParent().getParent().isVisible()))
                .isTrue();
        click("Cube");
        assertThat(read(() -> lookup("#answer").query().getParent().getParent().isVisible()))
                .isFalse();
    }

    @Test
    void aSetIsPreviewedAndWrittenAndItsClassMarkedAndAMistakeShown() throws IOException {
        Path set = Files.createDirectory(home.resolve("set"));
        run("Make an exercise set…");
        assertThat(read(() -> lookup("#field-seed").queryTextInputControl().getText()))
                .hasSizeGreaterThan(28);
        retype("#field-seed", "1");
        retype("#field-count", "2");
        click("#need-inconsistent");
        click("#need-overestimate");
        assertThat(text("#refusal")).contains("cannot both");
        click("#need-inconsistent");
        click("#next-variant");
        waitUntil(() -> lookup("#variant").queryLabeled().getText().startsWith("Variant 2 of 2"));
        String previewed = read(() -> ((Label) lookup("#variant-answers")
                        .queryAs(GridPane.class)
                        .getChildren()
                        .get(3))
                .getText());
        pickNext(set);
        click("Save in a folder…");
        waitUntil(shell.progressStrip()::isIdle);
        assertThat(set.resolve("key.csv")).content().contains("2,bfs," + previewed + ",");

        Path answers = Files.writeString(
                home.resolve("answers.csv"), "student,variant,dfs,bfs\ns001,2," + previewed + "," + previewed + "\n");
        run("Mark a class…");
        click("#choose-set");
        pickNext(answers);
        click("#choose-answers");
        waitUntil(
                () -> lookup("#class-summary").queryLabeled().getText().startsWith("1 student: 1 of 2 answers right"));
        pickNext(home.resolve("marks.csv"));
        click("Save the marks…");
        waitUntil(() -> lookup("#class-summary").queryLabeled().getText().contains("Saved"));
        assertThat(home.resolve("marks.csv")).content().contains("s001,2,bfs,1,,Right.");
        click("#open-mistake-1");
        assertThat(read(() -> shell.document().scene().title())).startsWith("Depth-first: ");
    }

    private void mark(String answer) {
        retype("#answer", answer);
        keys(KeyCode.ENTER);
        waitUntil(() -> !lookup("#verdict").queryLabeled().getText().startsWith("Marking"));
        settle();
    }

    private List<String> justTaken() {
        return read(() -> Stream.of("#review-1", "#review-2")
                .map(id -> requireNonNull(
                        lookup(id).queryAs(PicturePane.class).frame().moment()))
                .map(moment -> moment.phase().nodeName(moment.cursor().current()))
                .toList());
    }

    private void run(String label) {
        clickOn("_Teach", Motion.DIRECT);
        click(label);
    }

    private void pickNext(Path path) {
        interact(() -> shell.setChooser(new FilePicker() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.of(path);
            }

            @Override
            public Optional<Path> toSave(String title, String formatName, String extension) {
                return Optional.of(path);
            }
        }));
    }
}
