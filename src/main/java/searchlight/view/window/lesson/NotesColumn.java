package searchlight.view.window.lesson;

import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.Shell;

/** While presenting, a scene's longer notes stand where the settings were: a slide is wider than most pictures need. */
final class NotesColumn extends ScrollPane {
    private static final double SHARE_OF_WIDTH = 0.26;
    private static final double TEXT_SIZE = 16;
    private static final double MARGIN = 16;
    private final Shell shell;
    private final Label notes = Controls.paragraph("");

    NotesColumn(Shell shell) {
        this.shell = shell;
        notes.setId("presented-notes");
        notes.setPadding(new Insets(MARGIN));
        setContent(notes);
        setFitToWidth(true);
        getStyleClass().add("notes-column");
        prefWidthProperty().bind(shell.stage().widthProperty().multiply(SHARE_OF_WIDTH));
        layoutBoundsProperty().addListener((property, old, bounds) -> shell.refreshSoon());
        shell.asides().getChildren().add(this);
    }

    /** Short notes go under the title instead. So do any beside a panel or a second run, where there is no width to spare. */
    static boolean suits(Shell shell) {
        return shell.appearance().isPresenting()
                && !shell.document().scene().hasShortNotes()
                && !shell.side().isVisible()
                && shell.workbench().driver().isEmpty();
    }

    void refresh(boolean wanted) {
        String text = shell.document().scene().notes();
        Controls.showIf(this, wanted);
        if (isVisible()) {
            notes.setText(Words.withWholeSums(text));
            notes.setStyle(TextFit.style(
                    notes.getText(),
                    TEXT_SIZE * shell.appearance().textScale(),
                    getWidth() - 2 * MARGIN,
                    getHeight() - 2 * MARGIN));
        }
    }
}
