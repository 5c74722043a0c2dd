package searchlight.view.window.program;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import searchlight.controller.program.ChosenProgram;
import searchlight.model.option.InputException;
import searchlight.model.trial.ProgramTask;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Asks which program to test, and at what. Nothing runs until its button is pressed. */
final class TestDialog {
    private static final double FIELD_WIDTH = 320;
    private static final ButtonType RUN = new ButtonType("Run and test", ButtonBar.ButtonData.OK_DONE);

    private final Shell shell;
    private final TextField file = new TextField();
    private final ComboBox<String> task = new ComboBox<>();
    private final CheckBox diagonals = new CheckBox("It also moves diagonally");
    private final TextField function = new TextField();
    private final TextField runner = new TextField();
    private final Label refusal = Controls.paragraph("", Styles.DANGER);
    private final GridPane form = new GridPane(10, 8);
    private final Dialog<ButtonType> dialog;

    TestDialog(Shell shell, Consumer<ChosenProgram> run) {
        this.shell = shell;
        Button browse = new Button("Choose…");
        browse.setId("choose-program");
        browse.setMinWidth(Region.USE_PREF_SIZE);
        browse.setOnAction(
                event -> shell.chooser().toOpen("Choose a program").ifPresent(path -> file.setText(path.toString())));
        Stream.of(ProgramTask.values()).map(ProgramTask::label).forEach(task.getItems()::add);
        task.getSelectionModel().selectFirst();
        function.setPromptText("The one that fits the task");
        addRow("Program", file, "program-file");
        form.add(browse, 2, 0);
        addRow("Task", task, "program-task");
        form.add(diagonals, 1, form.getRowCount());
        addRow("Function", function, "program-function");
        addRow("Run with", runner, "program-runner");
        Label rights = Controls.paragraph(
                "A Python function is called as it is. Any other program reads each problem as JSON and prints its answer."
                        + "\n\nThe program runs on this computer with your own rights, and is not sandboxed. Test only code that you trust.",
                Styles.TEXT_MUTED);
        refusal.setId("refusal");
        VBox content = new VBox(12, form, rights, refusal);
        content.setPrefWidth(FIELD_WIDTH + 180);
        file.textProperty().addListener(changed -> fitToChoices());
        task.valueProperty().addListener(changed -> fitToChoices());
        fitToChoices();
        dialog = Dialogs.dialog(shell, "Test a program", content, RUN, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(RUN).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                run.accept(chosen());
            } catch (InputException refused) {
                refuse(refused.getMessage());
                event.consume();
            }
        });
    }

    private void addRow(String name, Control field, String id) {
        Label label = Controls.label(name);
        label.setLabelFor(field);
        label.setMinWidth(Region.USE_PREF_SIZE);
        field.setId(id);
        field.setPrefWidth(FIELD_WIDTH);
        form.addRow(form.getRowCount(), label, field);
    }

    private void fitToChoices() {
        String usual = ChosenProgram.usualRunner(file.getText());
        runner.setPromptText(usual.isEmpty() ? "Such as node; or nothing, if it runs by itself" : usual);
        function.setDisable(!file.getText().isBlank() && !ChosenProgram.isPython(file.getText()));
        diagonals.setDisable(!chosenTask().hasGridRules());
    }

    private ProgramTask chosenTask() {
        return ProgramTask.values()[task.getSelectionModel().getSelectedIndex()];
    }

    private ChosenProgram chosen() {
        return ChosenProgram.of(
                file.getText(),
                runner.getText(),
                function.getText(),
                chosenTask(),
                diagonals.isSelected() && !diagonals.isDisabled());
    }

    private void refuse(String reason) {
        refusal.setText(reason);
        dialog.getDialogPane().getScene().getWindow().sizeToScene();
    }

    void show() {
        refusal.setText("");
        dialog.getDialogPane().getStylesheets().setAll(shell.appearance().stylesheets());
        dialog.show();
        file.requestFocus();
    }
}
