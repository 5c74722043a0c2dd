package searchlight.view.window.lesson;

import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.stage.Window;

/**
 * Waits until some windows have stopped moving. JavaFX sends a new position to the desktop only at the next pulse, and
 * learns where the desktop really put the window later still. Until then a window's x and y are only what was asked for.
 */
final class WindowsAtRest extends AnimationTimer {
    private static final long QUIET_NANOS = 300_000_000;
    private static final int QUIET_PULSES = 3;

    private final Runnable moved;
    private final Runnable cameToRest;
    private int pulses;
    private long quietSince;

    WindowsAtRest(Runnable moved, Runnable cameToRest) {
        this.moved = moved;
        this.cameToRest = cameToRest;
    }

    void watch(Window window) {
        Stream.of(window.xProperty(), window.yProperty(), window.widthProperty(), window.heightProperty())
                .forEach(measure -> measure.addListener((property, old, now) -> expectMove()));
    }

    /** Starts the wait again. */
    void expectMove() {
        pulses = 0;
        moved.run();
        start();
    }

    @Override
    public void handle(long now) {
        quietSince = pulses++ == 0 ? now : quietSince;
        if (pulses > QUIET_PULSES && now - quietSince >= QUIET_NANOS) {
            stop();
            cameToRest.run();
        }
    }
}
