package searchlight.benchmark;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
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
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Shell shell;
    private final long renderThread;

    WindowDriver() throws IOException {
        MainWindow.warmUp();
        UserFolder folder = new UserFolder(Files.createTempDirectory("searchlight-benchmark"));
        folder.path().toFile().deleteOnExit();
        CompletableFuture<Shell> opened = new CompletableFuture<>();
        Platform.startup(
                () -> opened.complete(MainWindow.open(new Stage(), folder).shell()));
        shell = opened.join();
        // A fault on the window's thread would otherwise leave a measurement waiting for ever.
        Platform.runLater(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
            Measure.print("The window failed: %s", fault);
            Runtime.getRuntime().halt(1);
        }));
        CompletableFuture<Long> renderer = new CompletableFuture<>();
        Toolkit.getToolkit()
                .addRenderJob(new RenderJob(
                        () -> renderer.complete(Thread.currentThread().getId())));
        renderThread = renderer.join();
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

    /** From one pulse to the next, in milliseconds: the time that passed, and the processor time of the window's thread and the render thread. */
    record Gap(double elapsed, double busy) {}

    /** Does something on every pulse. A pulse waits for the last frame's painting. */
    List<Gap> frameGaps(int frames, IntConsumer onFrame) {
        CompletableFuture<List<Gap>> done = new CompletableFuture<>();
        List<Gap> gaps = new ArrayList<>();
        Platform.runLater(() -> new AnimationTimer() {
            private long last;
            private long lastBusy;

            @Override
            public void handle(long pulseTime) {
                long now = System.nanoTime();
                long busy = THREADS.getCurrentThreadCpuTime() + THREADS.getThreadCpuTime(renderThread);
                if (last != 0) {
                    gaps.add(new Gap((now - last) / 1e6, (busy - lastBusy) / 1e6));
                }
                last = now;
                lastBusy = busy;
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
