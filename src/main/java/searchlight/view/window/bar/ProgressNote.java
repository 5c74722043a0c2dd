package searchlight.view.window.bar;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Beside the sentence while slow work goes on: what it is, how far it has got, and a way to stop a search. */
final class ProgressNote extends HBox {
    private final Shell shell;
    private final Label activity = Controls.label("", "quiet");
    private final Button cancel = Controls.described(new Button("Cancel"), "Stop, and show what has been found");
    private final javafx.animation.Timeline ticker;

    ProgressNote(Shell shell) {
        this.shell = shell;
        activity.setId("activity");
        activity.setMinWidth(USE_PREF_SIZE);
        cancel.setId("cancel");
        cancel.setOnAction(event -> shell.workbench().stopSearching());
        ticker = new javafx.animation.Timeline(new KeyFrame(Duration.millis(250), event -> refresh()));
        ticker.setCycleCount(Animation.INDEFINITE);
        shell.onClose(ticker::stop);
        getStyleClass().add("progress-note");
        setMinWidth(USE_PREF_SIZE);
    }

    void refresh() {
        boolean slow = shell.workbench().isSlow();
        long nodes = shell.workbench().solver().progress();
        String searching = nodes == 0 ? "Searching" : "Searching: " + Words.count(nodes, "node");
        activity.setText(
                slow
                        ? searching
                        : shell.fileWork().activities().stream().findFirst().orElse(""));
        Controls.showIf(cancel, slow);
        Controls.showIf(this, !activity.getText().isEmpty());
        if (!isVisible()) {
            ticker.stop();
            // An endless bar would go on animating out of sight.
            getChildren().clear();
        } else if (getChildren().isEmpty()) {
            getChildren().addAll(activity, new ProgressBar(), cancel);
            ticker.play();
        }
    }
}
