package searchlight.view.window.shell;

import atlantafx.base.theme.Styles;
import java.util.Optional;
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
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Job;
import searchlight.controller.support.Lazy;
import searchlight.view.window.control.Controls;

/** Runs one export at a time in the background. One that takes a while shows its progress, and Cancel. */
public final class ProgressStrip extends HBox {
    private static final Duration TICK = Duration.millis(300);

    private final Shell shell;
    private final BackgroundRunner runner;
    private final Label label = Controls.label("");
    private final Lazy<ProgressBar> progress = new Lazy<>(this::addControls);
    private final Timeline ticker = new Timeline(new KeyFrame(TICK, event -> showProgress()));

    ProgressStrip(Shell shell) {
        this.shell = shell;
        runner = new BackgroundRunner("export", shell.workers("export", 1), Platform::runLater, 1);
        getStyleClass().addAll("strip", "export-bar");
        Controls.showIf(this, false);
        ticker.setCycleCount(Animation.INDEFINITE);
        shell.onClose(runner::stop);
    }

    public boolean isIdle() {
        return !runner.isBusy();
    }

    /** The work in hand, such as "Exporting maze.gif". */
    public Optional<String> title() {
        return runner.activities().stream().findFirst();
    }

    /** {@code done} gets the result on the window's thread. A failure goes to the banner. */
    public <T> void start(String title, Job job, Supplier<T> work, Consumer<T> done) {

        label.setText(title);
        shell.banner().hide();
        ticker.playFromStart();
        runner.queue(
                title,
                job,
                work,
                result -> finish(() -> done.accept(result)),
                reason -> finish(() -> {
                    if (job.isCancelled()) {
                        shell.banner().notice("The export was cancelled, and nothing was written.");
                    } else {
                        shell.refuse(reason);
                    }
                }));
    }

    private void finish(Runnable ending) {

        ticker.stop();
        Controls.showIf(this, false);
        shell.attempt(ending);
    }

    private void showProgress() {
        Controls.showIf(this, true);
        progress.get().setProgress(runner.share() > 0 ? runner.share() : ProgressBar.INDETERMINATE_PROGRESS);
    }

    private ProgressBar addControls() {
        Button cancel = Controls.described(new Button("Cancel"), "Stop the export, and write nothing");
        cancel.setId("cancel-export");
        cancel.getStyleClass().add(Styles.SMALL);
        cancel.setOnAction(event -> runner.stop());
        ProgressBar bar = new ProgressBar();
        bar.setAccessibleText("Progress of the export");
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        getChildren().addAll(label, bar, cancel);
        return bar;
    }
}
