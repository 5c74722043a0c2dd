package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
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
        launch(window -> {});

        keys(KeyCode.RIGHT);

        assertThat(read(shell.workbench().playback()::position)).isOne();
    }

    /** The offer to restore work after a crash comes this early. */
    @Test
    void aNoticeGivenBeforeTheWindowIsLaidOutIsSeen() {
        launch(window -> window.shell().banner().notice("Early"));

        Node bar = lookup(".notification-bar").query();
        assertThat(read(bar::isVisible)).isTrue();
        waitUntil(() -> bar.getLayoutBounds().getHeight() > 0);
    }

    private void launch(Consumer<MainWindow> atOnce) {
        AtomicReference<MainWindow> built = new AtomicReference<>();
        interact(() -> {
            shell.stage().hide();
            MainWindow.openPictureFirst(new Stage(), new UserFolder(home), atOnce.andThen(built::set));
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
