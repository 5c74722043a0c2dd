package searchlight.view.window.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.puzzle.Course;
import searchlight.model.scene.Scene;
import searchlight.view.window.WindowTest;

class CourseWindowTest extends WindowTest {
    private static final Path SECTION = Path.of("src/test/resources/searchlight/cli/courses/cs188-section.txt");

    @Test
    void aCourseSetsEveryRuleAndIsKeptForNewWorkButNotForSavedWork() throws IOException {
        open(section());
        choose("algorithm", "Depth-first");
        choose("course", "Berkeley CS188");
        assertThat(taken()).isEqualTo("S A C D G");
        assertThat(text("#course-in-force")).isEqualTo("Rules of Berkeley CS188");
        choose("pruning", "Visited list");
        assertThat(taken()).isEqualTo("S A C G");
        assertThat(text("#course-in-force")).endsWith("with changes");

        openFile(Files.writeString(home.resolve("plain.txt"), "start: S\ngoal: G\nS -> G 1\n"));
        assertThat(frame().scene().settings().course()).isEqualTo(Course.CS188);
        openFile(Path.of("sample-maps/trap.searchlight"));
        assertThat(frame().scene().settings().course()).isEqualTo(Course.NONE);
    }

    @Test
    void aTypedKeyIsMatchedAndAppliedWithAClick() {
        open(section());
        click("_Search");
        click("Match my answer key");
        write("SACDG").push(KeyCode.ENTER);
        waitUntil(() -> lookup("#use-dfs").tryQuery().isPresent());
        click("#use-dfs");
        assertThat(taken()).isEqualTo("S A C D G");
        click("MIT 6.034");
        assertThat(frame().scene().settings().course()).isEqualTo(Course.MIT_6034);
        assertThat(taken()).isEqualTo("S A C D G");

        retype("#answer-key", "S A B D D C C C G\n");
        waitUntil(() -> text("#match-verdict").startsWith("No algorithm"));
        settle();
        clickOn(lookup("Show").<Node>query());
        settle();
        assertThat(frame().moment().cursor().expanded())
                .isEqualTo(text(".parting").charAt("It agrees for ".length()) - '0');

        retype("#answer-key", "S Q\n");
        waitUntil(() -> text("#match-verdict").contains("\"Q\""));
    }

    @Test
    void theWayToMatchAKeyIsUnderTheCourseMenu() {
        open(section());
        click("#settings");
        click("#match-link");
        assertThat(read(() -> lookup("#answer-key").query().isFocused())).isTrue();
    }

    private static Scene section() {
        return MapFiles.open(SECTION, ReadOptions.DEFAULT).lesson().scenes().get(0);
    }

    private void openFile(Path file) {
        interact(() -> files.open(file));

        settle();
    }

    private String taken() {
        return String.join(" ", frame().solution().run().takenNames());
    }
}
