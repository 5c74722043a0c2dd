package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.solve.Progress;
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
        Point2D zoomed = screenSpot("0,1");

        click("#kind-cube");
        assertThat(frame().puzzle().kind().id()).isEqualTo("cube");
        keys(KeyCode.C, KeyCode.HOME, KeyCode.RIGHT);
        int compared = read(() -> shell.workbench().playback().position());
        click("#kind-grid");
        assertThat(read(() -> shell.workbench().playback().position())).isEqualTo(2);
        assertThat(read(() -> shell.picture().camera().zoom())).isEqualTo(2);
        assertThat(screenSpot("0,1").distance(zoomed))
                .as("to the nearest pixel")
                .isLessThan(1.5);
        assertThat(read(() -> shell.workbench().driver())).isEmpty();
        shortcut(KeyCode.Z);
        assertThat(frame().puzzle().places().isOpen(1)).isTrue();

        click("#kind-cube");
        assertThat(read(() -> shell.workbench().driver())).isPresent();
        assertThat(read(() -> shell.workbench().playback().position()))
                .isEqualTo(compared)
                .isPositive();
    }

    @Test
    void quittingAsksAboutEveryKindsWorkAndEachHasARecoveryCopy() throws IOException {
        openFile("map.txt", "S...\n...G\n");
        drawAWall();
        click("#kind-sensorless");
        interact(() -> shell.document().edit(shell.document().scene().withText("Mine", "")));
        click("#kind-cube");
        waitUntil(() -> copies().size() == 2);

        shortcut(KeyCode.Q);
        assertThat(frame().scene().title()).isEqualTo("Mine");
        click("Don't save");
        assertThat(frame().puzzle().summary()).isEqualTo("2×4 grid");
        click("Cancel");
        assertThat(read(() -> shell.document().unsaved())).hasSize(2);
        assertThat(read(() -> shell.stage().isShowing())).isTrue();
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
