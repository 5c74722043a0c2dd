package searchlight.view.window.lesson;

import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.Observable;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.util.Duration;
import searchlight.view.window.shell.Shell;

/**
 * Tells when the system's own button takes the window into full screen or out of it. JavaFX reports that on macOS. On
 * Linux it shows only in the window's size: one that had a title bar comes to fill a screen, or ceases to.
 */
final class SystemFullScreen {
    private final Shell shell;
    private final Stage stage;
    private final Consumer<Boolean> changed;
    private final PauseTransition settling = new PauseTransition(Duration.seconds(0.4));
    private boolean hasTitleBar;
    private boolean wasMaximized;
    private boolean wanted;
    private boolean arrived;

    SystemFullScreen(Shell shell, Consumer<Boolean> changed) {
        this.shell = shell;
        this.changed = changed;
        stage = shell.stage();
        stage.fullScreenProperty().addListener((property, old, full) -> report(full));
        stage.sceneProperty().flatMap(Scene::heightProperty).addListener((property, old, height) -> resized());
        stage.heightProperty().addListener((Observable height) -> resized());
        settling.setOnFinished(event -> look());
        shell.onClose(settling::stop);
    }

    /** Our own change, which is not reported. */
    void set(boolean full) {
        wanted = full;
        arrived = false;
        stage.setFullScreen(full);
        resized();
    }

    private void resized() {
        settling.playFromStart();
    }

    private void look() {
        Scene scene = stage.getScene();
        boolean fills = shell.screens().stream()
                .anyMatch(screen -> Math.abs(screen.getWidth() - scene.getWidth()) < 1
                        && Math.abs(screen.getHeight() - scene.getHeight()) < 1);
        hasTitleBar |= scene.getY() > 0;
        // Some desktops drop the title bar of a maximized window.
        boolean justMaximized = stage.isMaximized() && !wasMaximized;
        if (fills == wanted) {
            arrived = true;
        } else if (arrived && hasTitleBar && !justMaximized) {
            report(fills);
        }
        wasMaximized = stage.isMaximized();
    }

    private void report(boolean full) {
        if (full != wanted) {
            changed.accept(full);
        }
    }
}
