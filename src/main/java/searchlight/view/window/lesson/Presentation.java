package searchlight.view.window.lesson;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import searchlight.controller.lesson.Clicker;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.Shell;

/** Puts the window on the class's screen while presenting, and the speaker's view on another if there is one. */
final class Presentation {
    private static final String SWAPPED = "screens-swapped";

    private final Shell shell;
    private final Stage stage;
    private final Appearance appearance;
    private final Clicker clicker;
    private final Executor worker;
    private final Blanking blanking;
    private final SystemFullScreen fullScreen;
    private @Nullable SpeakerView speakerView;
    private Rectangle2D placeAtDesk = Rectangle2D.EMPTY;
    private boolean moved;
    private boolean maximizedAtDesk;
    private boolean started;
    private boolean staysPut;

    Presentation(Shell shell, Clicker clicker, Executor worker) {
        this.shell = shell;
        this.clicker = clicker;
        this.worker = worker;
        stage = shell.stage();
        appearance = shell.appearance();
        blanking = new Blanking(shell);
        // Esc is ours to handle, since it may first have a mode to leave.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        appearance.changed().listen(this::follow);
        fullScreen = new SystemFullScreen(shell, full -> {
            staysPut = true;
            appearance.setPresenting(full);
            staysPut = false;
        });
        // With a screen gone, the system would move the private notes onto the one that is left.
        ListChangeListener<Screen> replugged = change -> {
            if (speakerView != null && roles().isEmpty()) {
                speakerView.hide();
            }
        };
        Screen.getScreens().addListener(replugged);
        shell.onClose(() -> {
            Screen.getScreens().removeListener(replugged);
            hideSpeakerView();
        });
    }

    Blanking blanking() {
        return blanking;
    }

    /** For when the class has the speaker's view. The choice is remembered. */
    void swapScreens() {
        shell.preferences().put(SWAPPED, Boolean.toString(!isSwapped()));
        hideSpeakerView();
        fullScreen.set(false);
        Platform.runLater(() -> {
            if (started) {
                takeScreens();
            }
        });
    }

    private void follow() {
        if (appearance.isPresenting() == started) {
            return;
        }
        started = appearance.isPresenting();
        if (started) {
            // Once in full screen, the window no longer knows its own size.
            maximizedAtDesk = stage.isMaximized();
            placeAtDesk = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
            takeScreens();
        } else {
            blanking.set(false);
            hideSpeakerView();
            fullScreen.set(false);
            returnToDesk();
            stage.requestFocus();
        }
        shell.picture().requestFocus();
    }

    private void takeScreens() {
        // The system's own button fills the screen that the window is on, which may be the speaker's.
        Optional<ScreenRoles> roles =
                roles().filter(two -> !staysPut || two.audience().contains(centre()));
        roles.ifPresent(two -> moveTo(two.audience()));
        fullScreen.set(true);
        roles.ifPresent(two -> {
            if (speakerView == null) {
                speakerView = new SpeakerView(shell, clicker, this, worker);
            }
            speakerView.showOn(two.speaker());
        });
    }

    private Optional<ScreenRoles> roles() {
        List<Rectangle2D> screens = shell.screens();
        return ScreenRoles.among(screens, centre()).map(roles -> isSwapped() ? roles.swapped() : roles);
    }

    private boolean isSwapped() {
        return Boolean.parseBoolean(shell.preferences().text(SWAPPED, "false"));
    }

    private Point2D centre() {
        return new Point2D(stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2);
    }

    private void moveTo(Rectangle2D screen) {
        if (screen.contains(centre())) {
            return;
        }
        moved = true;
        stage.setMaximized(false);
        place(stage, screen);
    }

    private void returnToDesk() {
        if (moved) {
            place(stage, placeAtDesk);
            stage.setMaximized(maximizedAtDesk);
            moved = false;
        }
    }

    static void place(Stage window, Rectangle2D bounds) {
        window.setX(bounds.getMinX());
        window.setY(bounds.getMinY());
        window.setWidth(bounds.getWidth());
        window.setHeight(bounds.getHeight());
    }

    private void hideSpeakerView() {
        if (speakerView != null) {
            speakerView.hide();
        }
    }
}
