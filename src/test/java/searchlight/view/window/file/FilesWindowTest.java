package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import searchlight.controller.document.Examples;
import searchlight.controller.storage.UserFolder;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.SaveFormats;
import searchlight.model.grid.Maps;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.draw.Palette;
import searchlight.view.window.MainWindow;

class FilesWindowTest extends FileWindowFixture {
    @Test
    void theWindowOpensNoSmallerThanItWasLeft() {
        waitUntil(() -> shell.stage().getMinWidth() < 1100);
        interact(() -> shell.stage().setWidth(1100));
        settle();
        interact(() -> shell.stage().hide());
        List<Double> widths = read(() -> {
            Stage next =
                    MainWindow.open(new Stage(), new UserFolder(home)).shell().stage();
            return List.of(next.getWidth(), next.getMinWidth());
        });
        assertThat(widths).containsExactly(1100.0, 1100.0);
    }

    @Test
    void theFirstLaunchShowsTheTwoTokenMazeReadyToPlay() {
        assertThat(read(() -> shell.stage().getTitle())).isEqualTo("Two tokens - Searchlight");
        assertThat(frame().solution().plan().length()).isEqualTo(23);
        assertThat(text("#step")).startsWith("Step 0");
    }

    @Test
    void theGalleryOpensAnExampleAndTheSwitchRemembersIt() {
        click("#examples");
        click("#example-grid-c-py");
        click("#kind-sensorless");
        click("#kind-grid");
        assertThat(read(() -> shell.stage().getTitle())).startsWith("Grid C");
    }

    @Test
    void everyCardOfTheGalleryHasRoomForItsWords() {
        click("#examples");
        assertThat(lookup(".gallery-card").queryAllAs(Button.class))
                .isNotEmpty()
                .allSatisfy(card -> assertThat(
                                read(() -> card.getGraphic().getBoundsInParent().getMaxY()))
                        .as(card.getId())
                        .isLessThanOrEqualTo(card.getHeight()));
    }

    @Test
    void aBadFileIsExplainedAndTheOpenWorkStays() throws IOException {
        Scene before = frame().scene();
        openFile("bad.searchlight", "searchlight 9\n");
        assertThat(text("#banner")).contains("bad.searchlight").contains("version");
        assertThat(frame().scene()).isEqualTo(before);
    }

    @Test
    void theReadingIsShownAndASymbolsMeaningCanBeChanged() throws IOException {
        openFile("map.txt", "S.#.G\n");
        assertThat(text("#reading")).contains("1×5").contains("# = wall");
        click("#reading");
        clickOn(read(() -> lookup(node -> "symbol-#".equals(node.getId())).<Node>query()));
        keys(KeyCode.DOWN, KeyCode.ENTER);
        click("#apply-reading");
        assertThat(frame().solution().plan().length()).isEqualTo(4);

        // What was said of that file's symbols does not hold for the one that is saved.
        drawAWall();
        Path copy = chosen("copy.txt");
        interact(() -> files.saving().saveAs(SaveFormats.format("txt"), () -> {}));
        settle();
        assertThat(copy).hasContent("S#..G");
        Files.writeString(copy, "S#G\n");
        waitUntil(() -> shell.picture().frame().puzzle().places().placeCount() == 3);
        assertThat(frame().puzzle().places().isOpen(1)).isFalse();
    }

    @Test
    void aPastedMapOpens() {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "S\t0\t1\n0\t0\tG\n")));
        shortcut(KeyCode.V);
        assertThat(frame().puzzle().summary()).isEqualTo("2×3 grid");

        WritableImage image = new WritableImage(2, 1);
        image.getPixelWriter().setArgb(1, 0, 0xFF000000);
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image)));
        shortcut(KeyCode.V);
        assertThat(List.of(
                        frame().puzzle().places().isOpen(0),
                        frame().puzzle().places().isOpen(1)))
                .containsExactly(true, false);
    }

    @Test
    void unsavedEditsAreAskedAboutAndSavedInOurOwnFormat() throws IOException {
        Path original = openFile("map.txt", "S..\n..G\n");
        drawAWall();
        Puzzle edited = frame().puzzle();
        interact(() -> files.open(Examples.LESSONS.get(2)));
        click("Cancel");
        assertThat(frame().puzzle()).isEqualTo(edited);

        Path saved = chosen("mine.searchlight");
        interact(() -> files.open(Examples.LESSONS.get(2)));
        click("Save");
        assertThat(frame().puzzle().kind()).isEqualTo(SensorlessPuzzle.KIND);
        assertThat(MapFiles.open(saved, ReadOptions.DEFAULT)
                        .lesson()
                        .scenes()
                        .get(0)
                        .puzzle())
                .isEqualTo(edited);
        assertThat(original).hasContent("S..\n..G\n");
    }

    @Test
    void aFailedSaveKeepsTheWindowAndTheWork() throws IOException {
        openFile("map.txt", "S..\n..G\n");
        drawAWall();
        chosen("no-such-folder/mine.searchlight");
        shortcut(KeyCode.Q);
        click("Save");
        assertThat(text("#banner")).contains("was not saved");
        assertThat(read(() -> shell.stage().isShowing() && shell.document().hasUnsavedWork()))
                .isTrue();
    }

    @Test
    void aFileChangedElsewhereReloadsUnlessThereAreEditsHere() throws IOException {
        Path file = openFile("map.txt", "S.G\n");
        Files.writeString(file, "S...G\n");
        waitUntil(() -> shell.picture().frame().puzzle().places().placeCount() == 5);
        settle();

        drawAWall();
        Files.writeString(file, "S.....G\n");
        waitUntil(() -> shell.banner().isShowing());
        assertThat(text("#banner")).contains("changed by another program");
        assertThat(frame().puzzle().places().isOpen(1)).isFalse();
    }

    @Test
    void workLeftByACrashIsOfferedBackAndTheThemeIsRemembered() throws Throwable {
        open(Maps.scene("S.G/..."));
        shortcut(KeyCode.T);
        drawAWall();
        Puzzle edited = frame().puzzle();
        waitUntil(() -> copies().size() == 1);
        byte[] copy = Files.readAllBytes(copies().get(0));
        closeWindow();
        assertThat(copies()).isEmpty();
        Files.write(home.resolve("unsaved-crash.searchlight"), copy);

        openWindow();
        assertThat(read(() -> shell.appearance().palette())).isEqualTo(Palette.DARK);
        waitUntil(() -> shell.banner().isShowing());
        interact(() -> lookup("Restore").queryButton().requestFocus());
        keys(KeyCode.ENTER);

        assertThat(frame().puzzle()).isEqualTo(edited);
        assertThat(read(() -> shell.document().hasUnsavedWork())).isTrue();
    }
}
