package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;
import searchlight.controller.document.Examples;
import searchlight.controller.solve.Solution;
import searchlight.view.draw.Palette;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.ExportJob;
import searchlight.view.export.FigureStyle;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.FilePicker;
import searchlight.view.window.shell.ProgressStrip;

class ExportWindowTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void exportsTheStepAndTheZoomOnShow() throws IOException {
        open(Examples.ALL.stream()
                .filter(one -> one.file().equals("marsh.txt"))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0));
        keys(KeyCode.HOME);
        String first = svg();
        keys(KeyCode.RIGHT);
        String second = svg();
        assertThat(second).isNotEqualTo(first);
        assertThat(frame().moment().step()).isOne();
        assertThat(second).contains(">15</text>", ">16</text>", ">17</text>");
        interact(() -> shell.picture().zoom(3, shell.picture().viewport().area().centre()));
        settle();
        assertThat(svg()).as("a far column's number").doesNotContain(">16</text>");
    }

    @Test
    void greyscaleIsAChoiceInTheMenu() throws IOException {
        String tinted = "(?s).*\"#(?!(\\p{XDigit}{2})\\1\\1)\\p{XDigit}{6}\".*";
        assertThat(svg()).matches(tinted);
        pick("In print greyscale");
        assertThat(svg()).doesNotMatch(tinted);
    }

    @Test
    void anExportNeverReplacesTheFileThatWasOpened() throws IOException {
        Path maze = Files.writeString(folder.resolve("maze.csv"), "S,0\n1,G\n");
        interact(() -> files.open(maze));
        waitUntil(() -> shell.inputs().contains(maze));
        settle();
        saveTo(folder.resolve("./maze.csv"));
        pick("Step table as CSV…");
        awaitBanner("That would overwrite " + maze + ", which is an input. Choose another name.");
        assertThat(maze).hasContent("S,0\n1,G\n");
    }

    @Test
    void aWorksheetAndItsKeyAreTwoFilesAndAnOldKeyIsNotReplacedUnasked() throws IOException {
        openExample("Romania");
        Path key = Files.writeString(folder.resolve("quiz-key.pdf"), "old");
        saveTo(folder.resolve("quiz.pdf"));
        pick("Worksheet and its key…");
        assertThat(folder.toFile().list()).containsExactly("quiz-key.pdf");
        click("Replace");
        awaitBanner("Saved " + folder.resolve("quiz.pdf") + ". The key is in quiz-key.pdf.");
        assertThat(folder.resolve("quiz.pdf")).isNotEmptyFile();
        assertThat(key).content(StandardCharsets.ISO_8859_1).startsWith("%PDF");
    }

    @Test
    void exportsAComparisonAndTheWholeLesson() throws IOException {
        openExample("Romania");
        keys(KeyCode.C);
        assertThat(svg()).contains(">1. A*<", ">2. Breadth-first<");

        Path page = folder.resolve("lesson.html");
        saveTo(page);
        pick("Lesson as a web page…");
        awaitBanner("Saved " + page);
        assertThat(page).content(StandardCharsets.UTF_8).contains("<title>Searches from Arad to Bucharest<");

        Path practice = folder.resolve("practice.html");
        saveTo(practice);
        pick("Practice as a web page…");
        awaitBanner("Saved " + practice);
        assertThat(practice)
                .content(StandardCharsets.UTF_8)
                .contains("<title>Searches")
                .isNotEqualTo(Files.readString(page));

        Path slides = folder.resolve("slides.pdf");
        saveTo(slides);
        pick("Lesson as slides…");
        awaitBanner("Saved " + slides);
        assertThat(slides).content(StandardCharsets.ISO_8859_1).startsWith("%PDF");
    }

    @Test
    void copiesThePicture() {
        interact(() -> Clipboard.getSystemClipboard().clear());
        shortcut(KeyCode.SHIFT, KeyCode.C);
        awaitBanner("The picture is on the clipboard.");
        assertThat(read(() -> Clipboard.getSystemClipboard().hasImage())).isTrue();
    }

    @Test
    void aFailureIsShownInTheBanner() {
        saveTo(folder.resolve("missing/figure.png"));
        clickOn("_File").clickOn("Export");
        clickOn("Picture as PNG…", Motion.HORIZONTAL_FIRST);
        awaitBanner("was not saved");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void cancelStopsALongExport() {
        Solution solution = frame().solution();
        ExportJob job = new ExportJob(solution, FigureStyle.of(solution.scene(), Palette.LIGHT));
        CompletableFuture<Void> clicked = new CompletableFuture<>();
        ProgressStrip bar = shell.progressStrip();
        interact(() -> bar.start(
                "Exporting",
                job,
                () -> {
                    clicked.join();
                    return job.write(ExportFormat.GIF, folder.resolve("run.gif"));
                },
                notices -> {}));
        waitUntil(bar::isVisible);
        settle();
        click("#cancel-export");
        clicked.complete(null);
        awaitBanner("cancelled");
        assertThat(read(bar::isVisible)).isFalse();
        assertThat(folder).isEmptyDirectory();
    }

    private String svg() throws IOException {
        Path file = folder.resolve(UUID.randomUUID() + ".svg");
        saveTo(file);
        pick("Picture as SVG…");
        awaitBanner("Saved " + file);
        return Files.readString(file);
    }

    /** Without the mouse, whose travel through two menus is slow. */
    private void pick(String label) {
        settle();
        interact(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().get(0).getItems().stream()
                .filter(item -> "Export".equals(item.getText()))
                .flatMap(item -> ((Menu) item).getItems().stream())
                .filter(item -> label.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    private void awaitBanner(String words) {
        waitUntil(() -> lookup("#banner")
                .tryQueryAs(Label.class)
                .filter(label -> label.getText().contains(words))
                .isPresent());
    }

    private void saveTo(Path file) {
        interact(() -> shell.setChooser(new FilePicker() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.empty();
            }

            @Override
            public Optional<Path> toSave(String title, String formatName, String extension) {
                return Optional.of(file);
            }
        }));
    }
}
