package searchlight.view.window.file;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.solve.Job;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.SaveFormats;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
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
    void aLessonBuiltFromAMapOutlivesChangesToThatMapAndNeverWritesToIt() throws IOException {
        Path maze = openFile("maze.txt", "S...\n...G\n");
        shortcut(KeyCode.SHIFT, KeyCode.A);
        Files.writeString(maze, "S.G\n");
        interact(() -> new FileWatcher(shell, files).check());
        settle();
        assertThat(read(() -> shell.banner().isShowing())).isFalse();

        openFile("roads.txt", "start: S\ngoal: G\nS -> G 2\n");
        click("Add to lesson");
        Path copy = chosen("just-the-map.txt");
        click("#scene-card-1");
        interact(() -> files.saving().saveAs(SaveFormats.format("txt"), () -> {}));
        settle();
        assertThat(read(() -> shell.stage().getTitle())).isEqualTo("Untitled lesson * - Searchlight");

        Path saved = chosen("lecture.searchlight");
        shortcut(KeyCode.S);
        assertThat(MapFiles.open(saved, ReadOptions.DEFAULT).lesson().scenes())
                .extracting(Scene::title)
                .containsExactly("", "", "roads");
        assertThat(maze).hasContent("S.G\n");
        assertThat(copy).hasContent("S...\n...G\n");
    }

    /** The release kept a copy for each kind of problem. These two were left by killing it. */
    @Test
    void everyRecoveryCopyThatTheReleaseLeftIsOffered() throws Throwable {
        closeWindow();
        List<String> names = List.of("unsaved-cube.searchlight", "unsaved-lesson.searchlight");
        for (String name : names) {
            try (InputStream frozen = requireNonNull(getClass().getResourceAsStream("release-1.0/" + name))) {
                Files.copy(frozen, home.resolve(name));
            }
            Files.createFile(home.resolve(name + ".lock"));
            Files.setLastModifiedTime(home.resolve(name), FileTime.fromMillis(1_000_000L * names.indexOf(name)));
        }
        openWindow();

        restore("\"A* in my maze\" (2 scenes)");
        restore("\"The knight\"");
        click("Add to lesson");

        List<Scene> scenes = read(() -> shell.document().lesson().scenes());
        assertThat(scenes).extracting(Scene::title).containsExactly("A* in my maze", "The knight", "Side by side");
        assertThat(scenes.get(0).script().stops()).containsExactly(new Stop(0, "Which is next?"));
        assertThat(scenes.get(2).comparedRuns()).hasSize(2);
        waitUntil(() -> copies().size() == 1);
        assertThat(MapFiles.open(copies().get(0), ReadOptions.DEFAULT).lesson().scenes())
                .hasSize(3);
    }

    private void restore(String offered) {
        waitUntil(() -> shell.banner().isShowing()
                && lookup("#banner").queryLabeled().getText().contains(offered));
        interact(() -> lookup("Restore").queryButton().fire());
        settle();
    }

    @Test
    void quittingDuringAnExportAsksFirst() {
        CompletableFuture<String> export = new CompletableFuture<>();
        interact(() ->
                shell.progressStrip().start("Exporting run.gif", new Job(), export::join, shell.banner()::notice));
        shortcut(KeyCode.Q);
        click("Let it finish");
        export.complete("Finished");
        waitUntil(() -> shell.banner().isShowing());
        assertThat(text("#banner")).isEqualTo("Finished");
    }
}
