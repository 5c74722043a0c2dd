package searchlight.view.window.export;

import atlantafx.base.theme.Styles;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import searchlight.view.export.ExportJob;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Runs one export at a time in the background. One that takes a while shows its progress, and Cancel. */
final class ExportBar extends HBox {
    private static final Duration TICK = Duration.millis(300);

    private final Shell shell;
    private final Label label = Controls.label("");
    private final ProgressBar progress = new ProgressBar();
    private final Timeline ticker = new Timeline(new KeyFrame(TICK, event -> showProgress()));
    private @Nullable ExportJob running;

    ExportBar(Shell shell) {
        this.shell = shell;
        Button cancel = Controls.described(new Button("Cancel"), "Stop the export, and write nothing");
        cancel.setId("cancel-export");
        cancel.getStyleClass().add(Styles.SMALL);
        cancel.setOnAction(event -> cancel());
        progress.setAccessibleText("Progress of the export");
        progress.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(progress, Priority.ALWAYS);
        getChildren().addAll(label, progress, cancel);
        getStyleClass().addAll("strip", "export-bar");
        Controls.showIf(this, false);
        ticker.setCycleCount(Animation.INDEFINITE);
        shell.onClose(this::cancel);
    }

    boolean isIdle() {
        return running == null;
    }

    /** {@code done} gets the result on the window's thread. A failure goes to the banner. */
    <T> void start(String title, ExportJob job, Supplier<T> work, Consumer<T> done) {
        running = job;
        label.setText(title);
        shell.banner().hide();
        ticker.playFromStart();
        Thread worker = new Thread(
                () -> {
                    Runnable ending = attempt(work, done);
                    Platform.runLater(() -> finish(ending));
                },
                "export");
        worker.setDaemon(true);
        worker.start();
    }

    private <T> Runnable attempt(Supplier<T> work, Consumer<T> done) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (CancellationException cancelled) {
            return () -> shell.banner().notice("The export was cancelled, and nothing was written.");
        } catch (OutOfMemoryError full) {
            return () -> shell.banner().error("There is not enough memory for this export. Nothing was written.");
        } catch (RuntimeException | StackOverflowError failure) {
            return () -> shell.banner().fault(failure);
        }
    }

    private void finish(Runnable ending) {
        running = null;
        ticker.stop();
        Controls.showIf(this, false);
        shell.attempt(ending);
    }

    private void cancel() {
        if (running != null) {
            running.cancel();
        }
    }

    private void showProgress() {
        if (running != null) {
            Controls.showIf(this, true);
            progress.setProgress(running.progress() > 0 ? running.progress() : ProgressBar.INDETERMINATE_PROGRESS);
        }
    }
}
