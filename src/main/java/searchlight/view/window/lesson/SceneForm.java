package searchlight.view.window.lesson;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import searchlight.controller.lesson.LessonEditor;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The dialog for a scene's title and notes. */
final class SceneForm {
    private static final double WIDTH = 460;

    private final TextField lessonTitle = new TextField();
    private final TextField title = new TextField();
    private final TextArea notes = new TextArea();
    private final VBox form = new VBox(4);

    private SceneForm() {
        form.setPrefWidth(WIDTH);
        notes.setWrapText(true);
        notes.setPrefRowCount(9);
    }

    static void add(Shell shell, LessonEditor lesson) {
        SceneForm dialog = new SceneForm();
        dialog.title.setText("Scene " + (lesson.isLesson() ? lesson.count() + 1 : 1));
        dialog.show(
                shell,
                "Add this view as a scene",
                "Add",
                () -> lesson.addView(
                        dialog.title.getText().strip(), dialog.notes.getText().strip()));
    }

    static void edit(Shell shell, LessonEditor lesson) {
        SceneForm dialog = new SceneForm();
        dialog.lessonTitle.setText(shell.document().lesson().title());
        dialog.title.setText(shell.document().scene().title());
        dialog.notes.setText(shell.document().scene().notes());
        dialog.addRow("Lesson", "lesson-title", dialog.lessonTitle);
        dialog.show(
                shell,
                "Edit this scene",
                "Keep",
                () -> lesson.update(
                        dialog.lessonTitle.getText().strip(),
                        dialog.title.getText().strip(),
                        dialog.notes.getText().strip()));
    }

    private void show(Shell shell, String heading, String verb, Runnable accept) {
        addRow("Title", "scene-title-field", title);
        addRow("Notes", "scene-notes-field", notes);
        form.getChildren()
                .add(Controls.paragraph(
                        "The scene keeps the problem, the settings, the layers and the step now on show.", "quiet"));
        ButtonType ok = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Dialogs.dialog(shell, heading, form, ok, ButtonType.CANCEL);
        dialog.setOnHidden(event -> {
            if (ok.equals(dialog.getResult())) {
                shell.attempt(accept);
            }
        });
        leaveNotesByTab(dialog.getDialogPane().lookupButton(ok));
        dialog.show();
        title.requestFocus();
        title.selectAll();
    }

    /** Straight to the accepting button: the next in line may be Cancel, where Enter would throw the notes away. */
    private void leaveNotesByTab(Node accepting) {
        notes.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                (event.isShiftDown() ? title : accepting).requestFocus();
                event.consume();
            }
        });
    }

    private void addRow(String name, String id, TextInputControl field) {
        Label label = Controls.label(name, "field-name");
        label.setLabelFor(field);
        field.setId(id);
        VBox.setMargin(field, new Insets(0, 0, 6, 0));
        form.getChildren().addAll(label, field);
    }
}
