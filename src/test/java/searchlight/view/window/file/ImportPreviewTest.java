package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.scene.Scene;

class ImportPreviewTest extends FileWindowFixture {
    private boolean canOpen() {
        return read(() -> !lookup("#apply-reading").<Node>query().isDisabled());
    }

    @Test
    void aFileWithAQuestionOpensOnlyOnceItIsAnswered() throws IOException {
        Scene before = frame().scene();
        Path file = openFile("roads.dot", "digraph { a -> b [weight=9]; b -> c }");
        waitUntil(() -> lookup("#answer-1").tryQuery().isPresent());
        assertThat(text("#reading-summary")).contains("Only some edges have a weight");
        assertThat(canOpen()).isFalse();
        click("#answer-1");
        click("Cancel");
        assertThat(frame().scene()).isEqualTo(before);

        interact(() -> files.open(file));
        settle();
        click("#answer-1");
        click("#apply-reading");
        assertThat(frame().puzzle().summary()).isEqualTo("graph of 3 vertices and 2 edges");
    }

    @Test
    void theLineThatIsAskedAboutIsInSightAtTheEndOfALongProgram() throws IOException {
        openFile(
                "roads.py",
                "graph = {'S': {'A': 3}, 'A': {'G': 2}}\n" + "pass\n".repeat(40) + "graph['A']['G'] *= 2\n");
        waitUntil(() -> lookup("#answer-1").tryQuery().isPresent());
        settle();
        click("#line-42");
        assertThat(canOpen()).isTrue();
    }

    @Test
    void aRefusedFileOpensWithoutItsBadLine() throws IOException {
        openFile("roads.gr", "p sp 3 1\na 1 2 7\na 2 3 far\n");
        assertThat(text("#banner")).contains("Line 3");
        click("#show-file");
        click("#line-3");
        assertThat(text("#reading-summary")).contains("3 vertices and 1 edge");
        click("#reset-reading");
        assertThat(canOpen()).isFalse();
        click("#line-3");
        click("#apply-reading");
        assertThat(text("#reading")).contains("3 vertices and 1 edge");
    }

    @Test
    void aPlainFileOpensAtOnceAndItsEdgesCanBeMadeOneWay() throws IOException {
        openFile("roads.csv", "from,to,cost\nA,B,3\nB,C,4\n");
        assertThat(text("#reading")).contains("all two-way");
        click("#reading");
        click("#edges-one-way");
        assertThat(text("#reading-summary")).contains("all one-way");
        click("#apply-reading");
        assertThat(text("#reading")).contains("all one-way");
    }

    @Test
    void aColumnsRoleIsChosenFromTheListAboveIt() throws IOException {
        openFile("roads.csv", "from,to,cost\nA,B,3\nB,C,4\n");
        click("#reading");
        click("#column-2");
        keys(KeyCode.UP, KeyCode.ENTER);
        click("#apply-reading");
        assertThat(frame().puzzle().places().placeName(0)).isEqualTo("B");
    }
}
