package searchlight.view.window.program;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.program.ChosenProgram;
import searchlight.controller.program.Tester;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Job;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The program under test, above the picture: how its test is going or how it came out, and Test again. */
final class TestStrip extends HBox {
    private static final Duration TICK = Duration.millis(200);

    private final Shell shell;
    private final BackgroundRunner runner;
    private final TestDialog dialog;
    private final Label outcome = Controls.paragraph("");
    private final ProgressBar bar = new ProgressBar();
    private final Button again = new Button("Test again");
    private final Button change = new Button("Change…");
    private final Button cancel = Controls.described(new Button("Cancel"), "Stop the program");
    private final Timeline ticker = new Timeline(new KeyFrame(TICK, event -> showProgress()));
    private Job testing = new Job();

    TestStrip(Shell shell) {
        this.shell = shell;
        runner = new BackgroundRunner("test", shell.workers("test", 1), Platform::runLater, 1);
        dialog = new TestDialog(shell, this::test);
        outcome.setId("test-outcome");
        outcome.setMaxWidth(Double.MAX_VALUE);
        setHgrow(outcome, Priority.ALWAYS);
        bar.setAccessibleText("Progress of the test");
        again.setId("test-again");
        again.getStyleClass().add(Styles.ACCENT);
        change.setOnAction(event -> choose());
        cancel.setId("cancel-test");
        cancel.setOnAction(event -> runner.stop());
        Button close = Controls.button("", Feather.X, "Stop testing");
        close.setId("close-testing");
        close.setOnAction(event -> close());
        Stream.of(bar, again, change, cancel).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        getChildren().addAll(outcome, bar, cancel, again, change, close);
        getStyleClass().add("strip");
        setSpacing(10);
        setAlignment(Pos.CENTER_LEFT);
        setMinHeight(USE_PREF_SIZE);
        ticker.setCycleCount(Animation.INDEFINITE);
        Controls.showIf(this, false);
        shell.strips().getChildren().add(this);
        shell.onClose(this::close);
    }

    void choose() {
        dialog.show();
    }

    private void test(ChosenProgram program) {

        again.setOnAction(event -> test(program));
        testing = runner.start(
                job -> Tester.test(program.request(), job),
                report -> {
                    report.scene()
                            .ifPresent(scene ->
                                    shell.attempt(() -> shell.document().lookAt(scene, scene.title())));
                    say(
                            program.name() + ": " + report.summary(),
                            report.failure() == null ? Styles.SUCCESS : Styles.TEXT);
                },
                reason -> say(
                        testing.isCancelled() ? "The test was cancelled." : reason,
                        testing.isCancelled() ? Styles.TEXT : Styles.DANGER));
        say("Testing " + program.name() + "…", Styles.TEXT);
        showProgress();
        ticker.playFromStart();
    }

    private void showProgress() {
        bar.setProgress(runner.share());
    }

    private void say(String sentence, String styleClass) {
        ticker.stop();
        outcome.setText(sentence);
        outcome.getStyleClass().setAll("label", styleClass);
        Stream.of(bar, cancel).forEach(control -> Controls.showIf(control, runner.isBusy()));
        Stream.of(again, change).forEach(control -> Controls.showIf(control, !runner.isBusy()));
        Controls.showIf(this, true);
        shell.refreshSoon();
    }

    private void close() {

        runner.drop();
        ticker.stop();
        Controls.showIf(this, false);
    }
}
