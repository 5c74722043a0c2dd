package searchlight.view.window.lesson;

import java.util.function.BooleanSupplier;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import searchlight.view.window.Controls;
import searchlight.view.window.Shell;

/** While presenting, the scene's notes stand where the settings were: a slide is wider than most pictures need. */
final class NotesColumn extends ScrollPane {
    private static final double SHARE_OF_WIDTH = 0.26;

    NotesColumn(Shell shell, BooleanSupplier notesShown) {
        Label notes = Controls.paragraph("");
        notes.setId("presented-notes");
        notes.setPadding(new Insets(14, 14, 8, 16));
        setContent(notes);
        setFitToWidth(true);
        getStyleClass().add("notes-column");
        prefWidthProperty().bind(shell.stage().widthProperty().multiply(SHARE_OF_WIDTH));
        shell.onRefresh(frame -> {
            notes.setText(shell.document().scene().notes());
            notes.setStyle(shell.appearance().fontStyle(14));
            Controls.showIf(
                    this,
                    shell.appearance().isPresenting()
                            && notesShown.getAsBoolean()
                            && !notes.getText().isEmpty());
        });
    }
}
