package searchlight.view.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import searchlight.controller.document.RandomActions;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Scene;

/** The window adds what the controller's own test cannot: real files, real questions, and panels that write to the scene. */
class RandomDocumentWindowTest extends FileWindowFixture {
    private static final String MAZE = "S...\n...G\n";

    @Test
    void afterSaveNothingIsUnsavedTheFileReopensAsShownAndQuittingAsksOnce() throws IOException {
        Path maze = openFile("maze.txt", MAZE);
        Path lecture = chosen("lecture.searchlight");
        Random random = new Random(25);
        RandomActions actions = new RandomActions(shell.workbench(), random);
        for (int round = 0; round < 3; round++) {
            for (int count = 0; count < 8; count++) {
                perform(random.nextInt(3) == 0 ? actions::look : actions::change);
            }
            perform(() -> files.saving().save(() -> {}));
            List<Scene> saved = onShow();
            assertThat(read(() -> shell.stage().getTitle())).isEqualTo("lecture.searchlight - Searchlight");

            perform(actions::look);
            perform(actions::look);
            perform(() -> files.open(lecture));
            assertThat(read(() -> Window.getWindows().size())).as("no question").isOne();
            assertThat(onShow()).isEqualTo(saved);
        }

        shortcut(KeyCode.SHIFT, KeyCode.A);
        List<Scene> last = onShow();
        perform(actions::look);
        shortcut(KeyCode.Q);
        clickOn("Save");
        waitUntil(() -> !shell.stage().isShowing());
        assertThat(RandomActions.content(
                        MapFiles.open(lecture, ReadOptions.DEFAULT).lesson()))
                .isEqualTo(last);
        assertThat(maze).hasContent(MAZE);
    }

    private void perform(Runnable action) {
        assertThat(read(() -> shell.attempt(action))).isTrue();
        settle();
    }

    private List<Scene> onShow() {
        return read(() -> RandomActions.content(shell.document().lesson()));
    }
}
