package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicReference;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import searchlight.controller.storage.UserFolder;
import searchlight.view.draw.Box;

class FirstPictureTest extends WindowTest {
    @Test
    void itStandsWhereTheFinishedWindowHasThePicture() {
        assertThat(foretold()).isEqualTo(actual());

        openDetails();
        shortcut(KeyCode.ADD);
        shortcut(KeyCode.ADD);

        assertThat(foretold()).isEqualTo(actual());
    }

    @Test
    void theWindowBuiltRoundItTakesKeys() {
        launch();

        keys(KeyCode.RIGHT);

        assertThat(read(shell.workbench().playback()::position)).isOne();
    }

    @Test
    void workLeftByACrashIsOfferedWhereItCanBeSeen() throws IOException {
        interact(() -> shell.stage().hide());
        Files.writeString(home.resolve("unsaved-crash.searchlight"), "searchlight 1\nscene: Mine\nmap:\n| SG\n");
        launch();
        waitUntil(() -> lookup(".notification-bar").query().getLayoutBounds().getHeight() > 0
                && lookup(".notification-bar").query().isVisible());

        interact(() -> lookup("Restore").queryButton().fire());
        settle();

        assertThat(frame().scene().title()).isEqualTo("Mine");
    }

    private void launch() {
        AtomicReference<MainWindow> built = new AtomicReference<>();
        interact(() -> {
            shell.stage().hide();
            MainWindow.openPictureFirst(new Stage(), new UserFolder(home), built::set);
        });
        waitUntil(() -> built.get() != null);
        shell = built.get().shell();
        settle();
    }

    private Box foretold() {
        return read(() -> FirstPicture.room(
                shell.stage().getScene().getWidth(), shell.stage().getScene().getHeight(), shell.preferences()));
    }

    private Box actual() {
        Bounds bounds = read(() -> shell.picture().localToScene(shell.picture().getLayoutBounds()));
        return new Box(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
    }
}
