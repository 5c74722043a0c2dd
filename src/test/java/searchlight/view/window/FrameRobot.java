package searchlight.view.window;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's robot, which here waits for the next frame after an action. TestFX itself sleeps for 50 ms after every event,
 * and moves the pointer in up to 200 steps, each of which the window may answer with a new picture.
 */
abstract class FrameRobot extends FxRobot {
    static final int PATIENCE_SECONDS = 60;

    /** Enough for a drag to be noticed, and then to pass over its target before it ends. */
    private static final int STEPS_OF_A_DRAG = 6;

    /** Reads something on the window's thread. */
    protected <T> T read(Callable<T> query) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, query);
    }

    /** Waits until the events sent so far are handled, and a frame has been laid out after them. */
    FxRobot awaitFrame() {
        awaitEvents();
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> laidOut.complete(null));
            }
        }.start());
        await(laidOut);
        return this;
    }

    /** The robot acts in one turn of the window's thread, and its event arrives in the next. */
    void awaitEvents() {
        CompletableFuture<Void> handled = new CompletableFuture<>();
        Platform.runLater(() -> Platform.runLater(() -> handled.complete(null)));
        await(handled);
    }

    private static void await(CompletableFuture<Void> done) {
        done.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public FxRobot interact(Runnable action) {
        interactNoWait(action);
        return awaitFrame();
    }

    @Override
    public <T> FxRobot interact(Callable<T> action) {
        interactNoWait(action);
        return awaitFrame();
    }

    /** Follows a target that is still moving, such as a button in a pane that is being laid out, until it rests. */
    @Override
    public FxRobot moveTo(PointQuery target, Motion motion) {
        Point2D at = robotContext().getBaseRobot().retrieveMouse();
        if (motion == Motion.HORIZONTAL_FIRST) {
            at = glide(at, new Point2D(read(target::query).getX(), at.getY()));
        }
        do {
            at = glide(at, read(target::query));
        } while (!at.equals(read(target::query)));
        return this;
    }

    @Override
    public FxRobot moveBy(double x, double y, Motion motion) {
        return moveTo(robotContext().getBaseRobot().retrieveMouse().add(x, y), motion);
    }

    private Point2D glide(Point2D from, Point2D to) {
        int steps = robotContext().getMouseRobot().getPressedButtons().isEmpty() ? 1 : STEPS_OF_A_DRAG;
        for (int step = 1; step <= steps; step++) {
            robotContext().getMouseRobot().moveNoWait(from.interpolate(to, (double) step / steps));
            awaitEvents();
        }
        awaitFrame();
        return to;
    }

    @Override
    public FxRobot press(MouseButton... buttons) {
        robotContext().getMouseRobot().pressNoWait(buttons);
        return awaitFrame();
    }

    @Override
    public FxRobot release(MouseButton... buttons) {
        robotContext().getMouseRobot().releaseNoWait(buttons);
        return awaitFrame();
    }

    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        moveTo(target, motion);
        robotContext().getMouseRobot().pressNoWait(buttons);
        return release(buttons);
    }

    /** No frame comes between the clicks, so that a busy computer does not make them two single ones. */
    @Override
    public FxRobot doubleClickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        moveTo(target, motion);
        for (int click = 0; click < 2; click++) {
            robotContext().getMouseRobot().pressNoWait(buttons);
            robotContext().getMouseRobot().releaseNoWait(buttons);
        }
        return awaitFrame();
    }

    @Override
    public FxRobot push(KeyCode... combination) {
        robotContext().getKeyboardRobot().pressNoWait(combination);
        for (int index = combination.length - 1; index >= 0; index--) {
            robotContext().getKeyboardRobot().releaseNoWait(combination[index]);
        }
        return awaitFrame();
    }

    @Override
    public FxRobot write(String text) {
        Scene scene = read(() -> window(Window::isFocused).getScene());
        for (char letter : text.toCharArray()) {
            KeyCode key = letter == '\t' ? KeyCode.TAB : letter == '\n' ? KeyCode.ENTER : KeyCode.UNDEFINED;
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(letter));
            awaitEvents();
        }
        return awaitFrame();
    }
}
