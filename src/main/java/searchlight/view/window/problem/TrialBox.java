package searchlight.view.window.problem;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import searchlight.controller.Workbench;
import searchlight.controller.slippery.SweepStep;
import searchlight.controller.slippery.TrialSummary;
import searchlight.model.option.Words;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Sends the robot on a walk, and shows how its thousand runs went. The results wait for the last sweep. */
final class TrialBox extends VBox {
    private final Workbench workbench;
    private final Button walk = new Button("Walk the robot");
    private final Label meanReturn = Controls.label("", "heading");
    private final Label startValue = Controls.label("", "heading");
    private final Label endings = Controls.paragraph("", "quiet");
    private final VBox figures = new VBox(
            2, row("Mean of " + Words.count(Robot.RUNS, "run"), meanReturn), row("Value of the start", startValue));
    private boolean hasWalked;
    private int seedAwaited = -1;

    TrialBox(Shell shell) {
        super(6);
        workbench = shell.workbench();
        walk.setId("walk-robot");
        walk.setMaxWidth(Double.MAX_VALUE);
        walk.setOnAction(event -> shell.attempt(this::walk));
        meanReturn.setId("mean-return");
        startValue.setId("start-value");
        endings.setId("endings");
        getChildren().addAll(walk, figures, endings);
    }

    void show(SweepStep step) {
        Optional<TrialSummary> summary = TrialSummary.of(step.sweeps());
        hasWalked = step.strides() > 0;
        walk.setText(hasWalked ? "Walk again, with new luck" : "Walk the robot");
        walk.setDisable(summary.isEmpty() || workbench.mode().isPresent());
        Controls.showIf(figures, summary.isPresent() && step.isLast());
        endings.setText(summary.map(trial -> step.isLast() ? trial.endings() : "")
                .orElseGet(() -> TrialSummary.whyNone(step.sweeps())));
        summary.ifPresent(trial -> {
            meanReturn.setText(trial.meanReturn());
            startValue.setText(trial.startValue());
        });
        if (step.world().puzzle().seed() == seedAwaited) {
            seedAwaited = -1;
            setOut();
        }
    }

    private void walk() {
        if (hasWalked && workbench.document().scene().puzzle() instanceof SlipperyPuzzle puzzle) {
            seedAwaited = puzzle.seed() % Integer.MAX_VALUE + 1;
            workbench.set(SlipperyPuzzle.SEED, Integer.toString(seedAwaited));
        } else {
            setOut();
        }
    }

    private void setOut() {
        workbench.playback().seek(workbench.timeline().searchEnd());
        workbench.playback().play();
    }

    private static HBox row(String name, Label value) {
        return new HBox(Controls.label(name), Controls.spacer(), value);
    }
}
