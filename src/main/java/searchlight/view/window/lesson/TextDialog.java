package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
import searchlight.model.option.InputException;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** A dialog of labelled texts, one under another. If they are refused it says why and stays open, so no words are lost. */
final class TextDialog {
    private static final double WIDTH = 480;

    private final VBox rows = new VBox(4);
    private final Dialog<ButtonType> dialog;
    private final Button accepting;

    TextDialog(Shell shell, String heading, String verb) {
        rows.setPrefWidth(WIDTH);
        ButtonType ok = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog = Dialogs.dialog(shell, heading, rows, ok, ButtonType.CANCEL);
        accepting = (Button) dialog.getDialogPane().lookupButton(ok);
    }

    TextField addLine(String name, String id, String text) {
        return add(name, id, new TextField(text));
    }

    /** Tab leaves it for the next text, or else for the accepting button: on Cancel, Enter would throw the words away. */
    TextArea addText(String name, String id, String text, int lines) {
        TextArea area = add(name, id, new TextArea(text));
        area.setWrapText(true);
        area.setPrefRowCount(lines);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                textBeside(area, event.isShiftDown() ? -1 : 1).requestFocus();
                event.consume();
            }
        });
        return area;
    }

    <T extends Node> T add(String name, String id, T field) {
        Label label = Controls.label(name, "field-name");
        label.setLabelFor(field);
        field.setId(id);
        rows.getChildren().add(label);
        add(field);
        return field;
    }

    void add(Node row) {
        VBox.setMargin(row, new Insets(0, 0, 6, 0));
        rows.getChildren().add(row);
    }

    void show(TextInputControl first, Runnable accept) {
        Label refusal = Controls.paragraph("", Styles.DANGER);
        refusal.setId("refusal");
        accepting.addEventFilter(ActionEvent.ACTION, event -> {
            try {
                accept.run();
            } catch (InputException refused) {
                refusal.setText(refused.getMessage());
                rows.getChildren().remove(refusal);
                rows.getChildren().add(refusal);
                rows.getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.show();
        first.requestFocus();
        first.selectAll();
    }

    private Node textBeside(Node from, int direction) {
        for (int index = rows.getChildren().indexOf(from) + direction;
                index >= 0 && index < rows.getChildren().size();
                index += direction) {
            if (rows.getChildren().get(index) instanceof TextInputControl text) {
                return text;
            }
        }
        return accepting;
    }
}
