package searchlight.benchmark;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.storage.UserFolder;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.window.MainWindow;
import searchlight.view.window.shell.Shell;

/** Opens the real window and times it from another thread. Most of a frame's cost falls on the render thread, so clocks stop there. */
final class WindowDriver {
    private final Shell shell;

    WindowDriver() throws IOException {
        MainWindow.warmUp();
        UserFolder folder = new UserFolder(Files.createTempDirectory("searchlight-benchmark"));
        folder.path().toFile().deleteOnExit();
        CompletableFuture<Shell> opened = new CompletableFuture<>();
        Platform.startup(() -> opened.complete(MainWindow.open(new Stage(), folder)));
        shell = opened.join();
    }

    Shell shell() {
        return shell;
    }

    /** Does something on the window's thread, and returns the milliseconds until its answer has been rendered. */
    double untilDrawn(Runnable action) {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            action.run();
            javafx.scene.Scene scene = shell.stage().getScene();
            scene.addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    if (shell.isSettled()) {
                        // The pulse queues its painting after this, so a job queued later still runs after the
                        // painting.
                        Platform.runLater(() -> {
                            scene.removePostLayoutPulseListener(this);
                            Toolkit.getToolkit().addRenderJob(new RenderJob(() -> drawn.complete(System.nanoTime())));
                        });
                    }
                }
            });
            shell.refreshSoon();
        });
        return (drawn.join() - start) / 1e6;
    }

    void open(Scene scene) {
        untilDrawn(() -> shell.document().open(Lesson.of(scene), DocumentOrigin.example(scene.title())));
    }

    /** Does something on every pulse, and returns the milliseconds between pulses. A pulse waits for the last frame's painting. */
    List<Double> frameGaps(int frames, IntConsumer onFrame) {
        CompletableFuture<List<Double>> done = new CompletableFuture<>();
        List<Double> gaps = new ArrayList<>();
        Platform.runLater(() -> new AnimationTimer() {
            private long last;

            @Override
            public void handle(long pulseTime) {
                long now = System.nanoTime();
                if (last != 0) {
                    gaps.add((now - last) / 1e6);
                }
                last = now;
                if (gaps.size() < frames) {
                    onFrame.accept(gaps.size());
                } else {
                    stop();
                    done.complete(gaps);
                }
            }
        }.start());
        return done.join();
    }
}
