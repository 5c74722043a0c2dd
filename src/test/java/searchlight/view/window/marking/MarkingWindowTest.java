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
    void aClassGoesFromRosterToGradebookAndAMistakeIsShown() throws IOException {
        Path set = Files.createDirectory(home.resolve("set"));
        run("Make an exercise set…");
        assertThat(read(() -> lookup("#field-seed").queryTextInputControl().getText()))
                .hasSizeGreaterThan(28);
        pickNext(Files.writeString(home.resolve("class.txt"), "Student 1\nStudent 2\nStudent 3\n"));
        click("#choose-roster");
        waitUntil(() -> lookup("#roster").queryLabeled().getText().startsWith("3 students"));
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
        waitUntil(() -> lookup("#homework-message").queryLabeled().getText().contains("for 3 students"));
        assertThat(set.resolve("key.csv")).content().contains("2,bfs," + previewed + ",");

        String table = "Name,Variant,Q1,bfs\nStudent 2,2," + previewed + "," + previewed + "\nStudnet 1,1,S,S\n";
        Path answers = Files.writeString(home.resolve("answers.csv"), table);
        pickNext(answers);
        click("#choose-answers");
        waitUntil(() -> lookup("#columns-verdict").queryLabeled().getText().contains("\"Q1\""));
        stepThroughRolesAndBack();
        click("Mark with these columns");
        waitUntil(() -> lookup("#offer-1").tryQuery().isPresent());
        assertThat(text("#outstanding")).contains("1 to decide", "2 handed nothing in");
        click("This is Student 1");
        waitUntil(() -> lookup("#outstanding").queryLabeled().getText().startsWith("Nothing to decide"));
        assertThat(text("#feedback")).contains("You stopped after 1 step");
        retype("#score-dfs", "0.5");
        keys(KeyCode.ENTER);
        waitUntil(() -> lookup("#score-dfs").queryTextInputControl().getText().equals("0.5")
                && !lookup("#homework-action").query().isDisabled());
        table += "Latecomer,2,S,S\n";
        Files.writeString(answers, table);
        markAgainAndBeShown("Latecomer");
        click("#step-4");
        pickNext(answers);
        click("#save-gradebook");
        waitUntil(() -> lookup("#homework-message").queryLabeled().getText().contains("would overwrite"));
        pickNext(home.resolve("grades.csv"));
        click("#save-gradebook");
        waitUntil(() -> lookup("#homework-message").queryLabeled().getText().contains("Saved"));
        assertThat(home.resolve("grades.csv"))
                .content()
                .contains("Student 1,1,0.5,", "Student 3,1,,,,,,,Nothing handed in");
        assertThat(answers).hasContent(table);
        click("#open-mistake-1");
        assertThat(read(() -> shell.document().scene().title())).startsWith("Depth-first: ");
    }

    private void markAgainAndBeShown(String student) {
        click("#step-2");
        click("Mark with these columns");
        waitUntil(() -> lookup("#offer-1").tryQuery().isPresent());
        assertThat(read(() -> lookup("#student-name").queryTextInputControl().getText()))
                .isEqualTo(student);
    }

    private void stepThroughRolesAndBack() {
        // On its way down and back, the list passes the role that the fourth column has.
        interact(() -> lookup("#column-3").query().requestFocus());
        keys(KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN);
        assertThat(roleOfColumn(4)).isEqualTo("Left out");
        keys(KeyCode.UP, KeyCode.UP, KeyCode.UP);
        assertThat(roleOfColumn(4)).isEqualTo("Breadth-first order");
    }

    private String roleOfColumn(int number) {
        return read(() -> lookup("#column-" + number).<String>queryComboBox().getValue());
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
        clickOn("_Teach");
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
