package searchlight.view.window.bar;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import searchlight.controller.narration.SelectionReadout;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/** The bottom line: how the file was read, the numbers of whatever is hovered, and the progress of slow work. */
public final class StatusLine extends StatusBar {
    private static final double GAPS = 40;

    public StatusLine(Shell shell, FileActions files) {
        Hyperlink reading = new Hyperlink();
        reading.setId("reading");
        reading.setMnemonicParsing(false);
        reading.setOnAction(event -> {
            reading.setVisited(false);
            files.showReading();
        });
        widthProperty().addListener(unused -> shell.refreshSoon());
        Label readout = Controls.label("");
        readout.setId("readout");
        readout.setMinWidth(USE_PREF_SIZE);
        Button cancel = Controls.described(new Button("Cancel"), "Stop, and show what has been found");
        cancel.setId("cancel");
        cancel.getStyleClass().add(Styles.SMALL);
        cancel.setOnAction(event -> shell.workbench().stopSearching());
        Timeline ticker = new Timeline(new KeyFrame(Duration.millis(250), event -> showProgress(shell)));
        ticker.setCycleCount(Animation.INDEFINITE);
        shell.onClose(ticker::stop);
        setText("");
        getLeftItems().add(reading);
        getRightItems().addAll(cancel, readout);

        shell.onRefresh(frame -> {
            String line = shell.document().origin().reading();
            reading.setText(line.isEmpty() ? Words.capitalised(frame.puzzle().summary()) : line);
            reading.setDisable(!files.hasReading());
            boolean slow = shell.workbench().isSlow();
            Optional<String> numbers = SelectionReadout.of(frame);
            readout.setText(numbers.orElse(shell.workbench().editor().tool().hint()));
            // The hint gives way, so that the reading is not cut.
            if (slow || (numbers.isEmpty() && reading.prefWidth(-1) + readout.prefWidth(-1) + GAPS > getWidth())) {
                readout.setText("");
            }
            Controls.showIf(cancel, slow);
            setProgress(slow || shell.fileWork().isBusy() ? -1 : 0);
            showProgress(shell);
            if (slow) {
                ticker.play();
            } else {
                ticker.stop();
            }
        });
    }

    private void showProgress(Shell shell) {
        long nodes = shell.workbench().solver().progress();
        String searching = nodes == 0 ? "Searching" : "Searching: " + Words.count(nodes, "node");
        setText(
                shell.workbench().isSlow()
                        ? searching
                        : shell.fileWork().activities().stream().findFirst().orElse(""));
    }
}
