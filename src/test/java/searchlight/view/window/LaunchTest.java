package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import searchlight.controller.storage.UserFolder;
import searchlight.view.window.file.LaunchFile;

class LaunchTest extends WindowTest {
    /** Returns the window's title as it first appears. */
    private String launch(Path file) {
        LaunchFile named = new LaunchFile(file);
        // The launch waits only so long for a file, and a busy machine must not decide the test.
        if (Files.exists(file)) {
            waitUntil(named::isReadySoon);
        }
        String title = read(() -> {
            shell.stage().hide();
            shell = MainWindow.open(new Stage(), new UserFolder(home), named).shell();
            return shell.stage().getTitle();
        });
        settle();
        return title;
    }

    @Test
    void theWindowAppearsOnTheNamedFileAndTakesKeys() throws IOException {
        Path file = Files.writeString(home.resolve("mine.txt"), "S..\n..G\n");

        assertThat(launch(file)).isEqualTo("mine.txt - Searchlight");

        keys(KeyCode.RIGHT);
        assertThat(sentence()).startsWith("Took (0,0)");
        assertThat(read(() -> shell.document().origin().file())).isEqualTo(file);
    }

    @Test
    void theWindowOpensOnAProblemThatHasNoSearchTree() {
        assertThat(launch(Path.of("sample-maps", "slippery", "four-by-three.searchlight")))
                .startsWith("four-by-three");
        assertThat(frame().step()).isNotNull();
    }

    @Test
    void neitherUndoNorTheSwitchFindsWhatTheWindowWasBuiltOn() {
        launch(Path.of("sample-maps", "romania.txt"));

        shortcut(KeyCode.Z);
        assertThat(read(() -> shell.stage().getTitle())).isEqualTo("romania.txt - Searchlight");
        click("#kind-grid");
        assertThat(frame().scene().title()).isEqualTo("Grid A");
    }

    @Test
    void aFileThatCannotBeReadIsExplainedOverTheFirstExample() {
        assertThat(launch(home.resolve("absent.txt"))).isEqualTo("Two tokens - Searchlight");

        assertThat(text("#banner")).contains("absent.txt");
        click("#close-banner");
        assertThat(read(shell.banner()::isShowing)).isFalse();
    }

    @Test
    void workThatIsAskedForAfterTheWindowHasClosedIsIgnored() {
        Executor workers = read(() -> shell.workers("test", 1));
        interact(shell.stage()::hide);

        assertThatNoException().isThrownBy(() -> workers.execute(() -> {}));
    }

    @Test
    void theListOfClassesToPreloadIsStillMostlyRight() {
        List<String> names = ClassPreloader.names();

        assertThat(names).contains(MainWindow.class.getName(), Stage.class.getName());
        assertThat(names.stream().filter(name -> !ClassPreloader.load(name)))
                .as("classes that have gone; docs/performance.md says how to list them again")
                .hasSizeLessThan(names.size() / 10);
    }
}
