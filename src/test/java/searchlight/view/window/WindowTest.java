package searchlight.view.window;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.Example;
import searchlight.controller.document.Examples;
import searchlight.controller.playback.Frame;
import searchlight.controller.storage.UserFolder;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Spot;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/** Opens the real window for each test, with a user folder of its own, and drives it with the mouse and the keyboard. */
public abstract class WindowTest extends FrameRobot {

    @TempDir
    protected Path home;

    protected Shell shell;
    protected FileActions files;

    @BeforeEach
    protected void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        MainWindow window = read(() -> MainWindow.open(new Stage(), new UserFolder(home)));
        shell = window.shell();
        files = window.files();
        interact(() -> shell.appearance().setReducedMotion(true));
        settle();
    }

    @AfterEach
    protected void closeWindow() throws Throwable {
        robotContext().getKeyboardRobot().releaseNoWait();
        robotContext().getMouseRobot().releaseNoWait();
        awaitEvents();
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        WaitForAsyncUtils.checkException();
    }

    /** Waits until something is so, and then until the window has been laid out again. */
    protected void waitUntil(Callable<Boolean> condition) {
        poll(condition);
        awaitFrame();
    }

    private void poll(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException late) {
            throw new AssertionError("The window never reached the expected state", late);
        }
    }

    /** Waits until the answer is on show and laid out. */
    protected void settle() {
        awaitEvents();
        poll(() -> {
            shell.stage().getScene().getRoot().applyCss();
            shell.stage().getScene().getRoot().layout();
            return shell.isSettled();
        });
    }

    protected void open(Scene scene) {
        interact(() -> shell.document().open(Lesson.of(scene), DocumentOrigin.example("Test")));
        settle();
    }

    protected void openExample(String title) {
        Example example = Examples.ALL.stream()
                .filter(one -> one.title().equals(title))
                .findFirst()
                .orElseThrow();
        interact(() -> files.open(example));
        settle();
    }

    /** Clicks a control, given by "#id" or by its text. */
    protected void click(String query) {
        reveal(query);
        clickOn(query);
        settle();
    }

    /** Opens the folds or the side panel that hold a control, as a user would, and scrolls to it. */
    protected void reveal(String query) {
        List<String> openers =
                query.startsWith("#option-") || query.equals("#rules") ? List.of("#settings", "#rules") : List.of();
        if (query.matches("#(layer|view|heat)-.*") && !isThere(query)) {
            click(query.startsWith("#heat-") ? "#heats" : "#layers");
        }
        for (String opener : openers) {
            if (!isThere(query)
                    && isThere(opener)
                    && !read(() -> lookup(opener).<ToggleButton>query().isSelected())) {
                scrollTo(opener);
                clickOn(opener);
                settle();
            }
        }
        if (query.startsWith("#tab-")) {
            openDetails();
        }
        if (!openers.isEmpty() && isThere(query)) {
            scrollTo(query);
        }
    }

    /** Opens the side panel, which begins closed. */
    protected void openDetails() {
        if (!read(shell.side()::isOpen)) {
            click("#details");
        }
    }

    private boolean isThere(String query) {
        return read(() -> lookup(query).tryQuery().isPresent());
    }

    private void scrollTo(String query) {
        interact(() -> {
            Node node = lookup(query).query();
            for (Node outer = node; outer != null; outer = outer.getParent()) {
                if (outer instanceof ScrollPane pane) {
                    Node content = pane.getContent();
                    pane.setVvalue(content.sceneToLocal(node.localToScene(0, 0)).getY()
                            / content.getLayoutBounds().getHeight());
                }
            }
        });
        settle();
    }

    protected void keys(KeyCode... codes) {
        for (KeyCode code : codes) {
            push(code);
        }
        settle();
    }

    protected void shortcut(KeyCode... codes) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(codes)).toArray(KeyCode[]::new));
        settle();
    }

    /** Where a place, named as in "2,3", is on the screen. */
    protected Point2D screenSpot(String place) {
        return read(() -> {
            Spot spot = shell.picture()
                    .locate(((MapPuzzle) shell.document().scene().puzzle()).parsePlace(place))
                    .orElseThrow();
            return shell.picture().localToScreen(spot.x(), spot.y());
        });
    }

    protected void clickPlace(String place) {
        clickOn(screenSpot(place));
        settle();
    }

    protected void dragPlace(String from, String to) {
        moveTo(screenSpot(from))
                .press(MouseButton.PRIMARY)
                .moveTo(screenSpot(to))
                .release(MouseButton.PRIMARY);
        settle();
    }

    /** Picks an entry of one of the settings' lists by its label. */
    protected void choose(String optionKey, String label) {
        click("#option-" + optionKey);
        clickOn(lookup(".combo-box-popup .list-cell")
                .match((Node node) -> node instanceof ListCell<?> cell && label.equals(cell.getText()))
                .<Node>query());
        settle();
    }

    /** Replaces a field's text by typing. */
    protected void retype(String query, String text) {
        reveal(query);
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    protected String text(String query) {
        return read(() -> lookup(query).queryLabeled().getText());
    }

    protected String sentence() {
        return text("#sentence");
    }

    /** The frame that the main picture last drew. */
    protected Frame frame() {
        return read(() -> shell.picture().frame());
    }
}
