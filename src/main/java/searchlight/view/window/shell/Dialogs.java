package searchlight.view.window.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.view.window.control.Controls;

/** Small dialogs. None blocks: each calls back with its answer. */
public final class Dialogs {
    private Dialogs() {}

    /** A dialog in the window's theme. */
    public static Dialog<ButtonType> dialog(Shell shell, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        if (shell.appearance().isPresenting()) {
            keepTheTalkGoing(shell, dialog);
        } else {
            dialog.initOwner(shell.stage());
        }
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        dialog.getDialogPane().getStylesheets().setAll(shell.appearance().stylesheets());
        return dialog;
    }

    /**
     * On Linux a modal dialog takes its owner out of full screen, so this one holds back the input itself. It opens on the
     * speaker's screen if the keyboard is there.
     */
    private static void keepTheTalkGoing(Shell shell, Dialog<ButtonType> dialog) {
        dialog.initModality(Modality.NONE);
        dialog.initOwner(Window.getWindows().stream()
                .filter(window -> window instanceof Stage stage && stage.isFocused() && stage.getOwner() == null)
                .findFirst()
                .orElse(shell.stage()));
        EventHandler<InputEvent> holdBack = event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                dialog.getDialogPane().getScene().getWindow().requestFocus();
            }
            event.consume();
        };
        dialog.showingProperty().addListener((property, old, showing) -> {
            if (showing) {
                shell.stage().addEventFilter(InputEvent.ANY, holdBack);
            } else {
                shell.stage().removeEventFilter(InputEvent.ANY, holdBack);
            }
        });
    }

    /** Asks a question. Closing the dialog counts as its cancel button. */
    public static void ask(
            Shell shell, String title, String question, Consumer<ButtonType> answer, ButtonType... buttons) {
        Label text = Controls.paragraph(question);
        text.setPrefWidth(420);
        Dialog<ButtonType> dialog = dialog(shell, title, new StackPane(text), buttons);
        dialog.setOnHidden(
                event -> shell.attempt(() -> answer.accept(requireNonNullElse(dialog.getResult(), ButtonType.CANCEL))));
        dialog.show();
    }

    /** Asks before something that cannot be undone. The verb, such as "Replace", names the button. */
    public static void confirm(Shell shell, String question, String verb, Runnable action) {
        ButtonType yes = new ButtonType(verb, ButtonBar.ButtonData.OTHER);
        ask(
                shell,
                verb,
                question,
                answer -> {
                    if (answer.equals(yes)) {
                        action.run();
                    }
                },
                yes,
                ButtonType.CANCEL);
    }

    /**
     * Asks for some options, whose fields have the ids "field-" and their keys. If {@code accept} refuses the values with an
     * {@link InputException}, the dialog says why and stays open.
     */
    public static void fill(
            Shell shell, String title, String verb, List<Option> options, Consumer<UnaryOperator<String>> accept) {
        GridPane form = new GridPane(10, 8);
        Map<String, Supplier<String>> values = new HashMap<>();
        List<Control> fields = new ArrayList<>();
        for (Option option : options) {
            Control field = field(option, values);
            Label label = Controls.label(option.label());
            label.setLabelFor(field);
            label.setMinWidth(Region.USE_PREF_SIZE);
            field.setId("field-" + option.key());
            field.setPrefWidth(260);
            field.setMaxWidth(Double.MAX_VALUE);
            form.addRow(fields.size(), label, field);
            fields.add(field);
        }
        Label refusal = Controls.paragraph("", Styles.DANGER);
        refusal.setId("refusal");
        refusal.setPrefWidth(340);
        form.add(refusal, 0, options.size(), 2, 1);
        ButtonType ok = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = dialog(shell, title, form, ok, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(ok).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                accept.accept(key -> requireNonNull(values.get(key)).get());
            } catch (InputException refused) {
                refusal.setText(refused.getMessage());
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.show();
        fields.get(0).requestFocus();
    }

    private static Control field(Option option, Map<String, Supplier<String>> values) {
        if (option.choices().isEmpty()) {
            TextField typed = new TextField(option.value());
            values.put(option.key(), typed::getText);
            return typed;
        }
        ComboBox<String> list = new ComboBox<>();
        option.choices().forEach(choice -> list.getItems().add(choice.label()));
        list.setValue(
                Named.parse(option.label(), option.choices(), option.value()).label());
        values.put(
                option.key(),
                () -> option.choices()
                        .get(list.getSelectionModel().getSelectedIndex())
                        .id());
        return list;
    }
}
