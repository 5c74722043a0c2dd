package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.solve.Progress;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;

class LosingNothingWindowTest extends FileWindowFixture {
    private static final String LESSON = "searchlight 1\nproblem: grid\nmap:\n| S..\n| ..G\n";
    private static final String MISSPELT = LESSON + "notes: Half an hour of typing\nalgoritm: bfs\n";

    @Test
    void saveAfterAFailedReloadOffersBothVersions() throws IOException {
        Path file = openFile("mine.searchlight", LESSON);
        Files.writeString(file, MISSPELT);
        waitUntil(() -> shell.banner().isShowing());
        assertThat(text("#banner")).contains("algoritm");
        shortcut(KeyCode.S);
        click("Cancel");
        assertThat(file).hasContent(MISSPELT);

        Path copy = chosen("copy.searchlight");
        shortcut(KeyCode.S);
        click("Save mine as…");
        assertThat(file).hasContent(MISSPELT);
        assertThat(copy).content().contains("S..");
    }

    @Test
    void aChangeThatKeepsTheDateAndSizeIsStillNoticedOnSaving() throws IOException {
        Path file = openFile("mine.searchlight", LESSON);
        click("#kind-cube");
        FileTime date = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, LESSON.replace("..G", "#.G")), date);
        click("#kind-grid");
        shortcut(KeyCode.S);
        assertThat(file).content().contains("#.G");
        click("Replace it with mine");
        assertThat(file).content().contains("..G");

        drawAWall();
        shortcut(KeyCode.S);
        assertThat(file).content().contains("S#.");
    }

    @Test
    void workWhoseFileIsDeletedIsUnsaved() throws IOException {
        Path file = openFile("mine.searchlight", LESSON);
        Files.delete(file);
        waitUntil(() -> copies().size() == 1 && shell.banner().isShowing());
        assertThat(text("#banner")).contains("deleted");
        shortcut(KeyCode.Q);
        click("Save");
        assertThat(file).content().contains("S..");
    }

    @Test
    void switchingKindsAsksNothingAndLosesNothing() throws IOException {
        openFile("map.txt", "S...\n...G\n");
        drawAWall();
        keys(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT);
        interact(() -> shell.picture().zoom(2, new Spot(300, 200)));
        settle();
        Camera zoomed = read(() -> shell.picture().camera());

        click("#kind-cube");
        assertThat(frame().puzzle().kind().id()).isEqualTo("cube");
        keys(KeyCode.C, KeyCode.HOME, KeyCode.RIGHT);
        int compared = read(() -> shell.workbench().playback().position());
        click("#kind-grid");
        assertThat(read(() -> shell.workbench().playback().position())).isEqualTo(2);
        assertThat(read(() -> shell.picture().camera()))
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) < 1.5, Double.class)
                .isEqualTo(zoomed);
        assertThat(read(() -> shell.picture().camera().zoom())).isEqualTo(2);
        assertThat(read(() -> shell.workbench().driver())).isEmpty();
        assertThat(read(() -> shell.document().lesson().scenes()))
                .as("the comparison was an edit, so the cube has joined the lesson")
                .hasSize(2);

        click("#kind-cube");
        assertThat(read(() -> shell.workbench().driver())).isPresent();
        assertThat(read(() -> shell.workbench().playback().position()))
                .isEqualTo(compared)
                .isPositive();
    }

    @Test
    void quittingAsksOnceAndSaysWhatWouldBeLost() throws IOException {
        openFile("maze.txt", "S...\n...G\n");
        for (int copy = 0; copy < 4; copy++) {
            shortcut(KeyCode.SHIFT, KeyCode.A);
        }
        openExample("Romania");
        waitUntil(() -> copies().size() == 1);

        shortcut(KeyCode.Q);
        assertThat(text(".dialog-pane .content .label")).contains("all 5 of its scenes", "leaves maze.txt as it is");
        click("Don't save");
        assertThat(read(() -> shell.stage().isShowing())).isFalse();
    }

    @Test
    void quittingDuringAnExportAsksFirst() {
        CompletableFuture<String> export = new CompletableFuture<>();
        interact(() ->
                shell.progressStrip().start("Exporting run.gif", new Progress(), export::join, shell.banner()::notice));
        shortcut(KeyCode.Q);
        click("Let it finish");
        export.complete("Finished");
        waitUntil(() -> shell.banner().isShowing());
        assertThat(text("#banner")).isEqualTo("Finished");
    }
}
