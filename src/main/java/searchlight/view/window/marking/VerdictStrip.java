package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** A strip above the picture in which an answer to the scene on show is typed, with the verdict beneath it. */
public abstract class VerdictStrip extends VBox {
    protected final Shell shell;
    private final Label verdict = Controls.paragraph("");
    private int openedOnScene;

    protected VerdictStrip(Shell shell, String verdictId) {
        this.shell = shell;
        verdict.setId(verdictId);
        getStyleClass().add("strip");
        setMinHeight(USE_PREF_SIZE);
    }

    /** Adds the strip to the window, with these controls above the verdict. */
    protected final void install(Node controls) {
        getChildren().addAll(controls, verdict);
        shell.strips().getChildren().add(this);
        say("", Styles.TEXT);
    }

    protected final void openOn(TextInputControl answer) {
        shell.workbench().leaveMode();
        openedOnScene = shell.workbench().scenesShown();
        Controls.showIf(this, true);
        answer.requestFocus();
        answer.selectAll();
    }

    /** Whether the user has entered a mode or gone to another scene since the strip was opened. */
    protected final boolean hasUserMovedOn() {
        return shell.workbench().mode().isPresent() || shell.workbench().scenesShown() != openedOnScene;
    }

    protected final void fitVerdictToTextSize() {
        verdict.setStyle(shell.appearance().fontStyle(14));
    }

    protected final void say(String sentence, String styleClass) {
        verdict.setText(sentence.strip());
        verdict.getStyleClass().setAll("label", styleClass);
        Controls.showIf(verdict, !sentence.isEmpty());
        shell.refreshSoon();
    }
}
