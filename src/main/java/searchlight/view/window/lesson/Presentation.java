package searchlight.view.window.lesson;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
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
    /**
     * The preference that says the screens were swapped. It holds their arrangement at the time, so that the swap is
     * not repeated in another room.
     */
    private static final String SWAPPED = "swapped-screens";

    private static final int MOST_MOVES = 3;

    /** The steps of taking two screens. Each waits for the windows to come to rest after the one before. */
    private enum Step {
        LEAVE_FULL_SCREEN,
        MOVE,
        FILL,
        CHECK
    }

    private final Shell shell;
    private final Stage stage;
    private final Appearance appearance;
    private final Clicker clicker;
    private final Executor worker;
    private final Blanking blanking;
    private final SystemFullScreen fullScreen;
    private final WindowsAtRest atRest = new WindowsAtRest(this::windowMoved, this::takeNextStep);
    private Step next = Step.CHECK;
    private int movesLeft;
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
        atRest.watch(stage);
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
            atRest.expectMove();
            if (roles().isEmpty()) {
                hideSpeakerView();
            }
        };
        Screen.getScreens().addListener(replugged);
        shell.onClose(() -> {
            Screen.getScreens().removeListener(replugged);
            atRest.stop();
            hideSpeakerView();
        });
    }

    Blanking blanking() {
        return blanking;
    }

    /** For when the class has the speaker's view. If the windows never reached their screens, they try again instead. */
    void swapScreens() {
        if (areWindowsInPlace()) {
            shell.preferences().put(SWAPPED, isSwapped() ? "" : shell.screens().toString());
        }
        movesLeft = MOST_MOVES;
        next = Step.LEAVE_FULL_SCREEN;
        takeNextStep();
    }

    private void follow() {
        if (appearance.isPresenting() == started) {
            return;
        }
        started = appearance.isPresenting();
        if (started) {
            // Once moved or in full screen, the window no longer knows its place at the desk.
            if (!moved) {
                maximizedAtDesk = stage.isMaximized();
                placeAtDesk = boundsOf(stage);
            }
            takeScreens();
        } else {
            blanking.set(false);
            hideSpeakerView();
            fullScreen.set(false);
            atRest.expectMove();
            stage.requestFocus();
        }
        shell.picture().requestFocus();
    }

    private void takeScreens() {
        // The system's own button fills the screen that the window is on, which may be the speaker's.
        Optional<ScreenRoles> roles =
                roles().filter(two -> !staysPut || two.audience().contains(centre()));
        if (roles.isEmpty()) {
            next = Step.CHECK;
            movesLeft = 0;
            fullScreen.set(true);
        } else {
            movesLeft = MOST_MOVES;
            next = roles.get().audience().contains(centre()) ? Step.FILL : Step.MOVE;
            takeNextStep();
        }
    }

    /** Full screen takes effect at once, on the screen that the window is still on, so it must wait for the move. */
    private void takeNextStep() {
        ScreenRoles roles = roles().orElse(null);
        if (!started) {
            returnToDesk();
            return;
        }
        if (next == Step.CHECK && roles == null) {
            return;
        }
        if (roles == null) {
            takeScreens();
            return;
        }
        switch (next) {
            case LEAVE_FULL_SCREEN -> {
                hideSpeakerView();
                fullScreen.set(false);
                await(Step.MOVE);
            }
            case MOVE -> {
                movesLeft--;
                moveTo(roles.audience());
                await(Step.FILL);
            }
            case FILL -> {
                fullScreen.set(true);
                speakerView().showOn(roles.speaker());
                await(Step.CHECK);
            }
            case CHECK -> {
                if (areWindowsInPlace()) {
                    movesLeft = 0;
                    speakerView().setPrivate(true);
                } else if (movesLeft > 0) {
                    await(Step.LEAVE_FULL_SCREEN);
                }
            }
        }
    }

    private void await(Step step) {
        next = step;
        atRest.expectMove();
    }

    private void windowMoved() {
        if (speakerView != null) {
            speakerView.setPrivate(false);
        }
    }

    private boolean areWindowsInPlace() {
        return speakerView != null
                && speakerView.window().isShowing()
                && roles().filter(two ->
                                two.areKeptBy(centre(), boundsOf(speakerView().window())))
                        .isPresent();
    }

    private SpeakerView speakerView() {
        if (speakerView == null) {
            speakerView = new SpeakerView(shell, clicker, this, worker);
            atRest.watch(speakerView.window());
        }
        return speakerView;
    }

    private static Rectangle2D boundsOf(Stage window) {
        return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    }

    private Optional<ScreenRoles> roles() {
        List<Rectangle2D> screens = shell.screens();
        return ScreenRoles.among(screens, centre()).map(roles -> isSwapped() ? roles.swapped() : roles);
    }

    private boolean isSwapped() {
        return shell.preferences().text(SWAPPED, "").equals(shell.screens().toString());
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
