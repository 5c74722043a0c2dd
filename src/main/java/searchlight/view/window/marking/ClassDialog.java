package searchlight.view.window.marking;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.marking.ClassMarker;
import searchlight.controller.marking.ClassMarks;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Progress;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Marks a class against an exercise set. It keeps its results while it is closed, so one mistake after another can be shown. */
final class ClassDialog {
    private static final double WIDTH = 880;
    private static final double RESULTS_HEIGHT = 380;
    private static final ButtonType SAVE = new ButtonType("Save the marks…", ButtonBar.ButtonData.OK_DONE);

    private final Shell shell;
    private final FileActions files;
    private final BackgroundRunner runner;
    private final Label setName = Controls.label("The folder with the set's questions and variants", "quiet");
    private final Label answersName =
            Controls.label("A .csv or .xlsx file with the columns student, variant, and one for each part", "quiet");
    private final CheckBox anyTie = new CheckBox("Accept any of the nodes that tie");
    private final Label status = Controls.paragraph("");
    private final ClassResults results = new ClassResults(this::openMistake);
    private final Dialog<ButtonType> dialog;
    private Progress marking = new Progress();
    private @Nullable Path set;
    private @Nullable Path answers;
    private @Nullable ClassMarks marks;

    ClassDialog(Shell shell, FileActions files) {
        this.shell = shell;
        this.files = files;
        runner = new BackgroundRunner("marking", shell.workers("mark-class", 1), Platform::runLater, 1);
        GridPane form = new GridPane(10, 8);
        form.addRow(
                0,
                chooser(
                        "choose-set",
                        "Exercise set…",
                        setName,
                        () -> shell.chooser().folder("The exercise set's folder"),
                        path -> set = path),
                setName);
        form.addRow(
                1,
                chooser(
                        "choose-answers",
                        "Answers…",
                        answersName,
                        () -> shell.chooser().toOpen("The class's answers"),
                        path -> answers = path),
                answersName);
        form.add(anyTie, 0, 2, 2, 1);
        anyTie.setOnAction(event -> mark());
        status.setId("class-summary");
        results.setPrefHeight(RESULTS_HEIGHT);
        results.setMinHeight(0);
        VBox.setVgrow(results, Priority.ALWAYS);
        VBox content = new VBox(10, form, status, results);
        content.setPrefWidth(WIDTH);
        dialog = Dialogs.dialog(shell, "Mark a class", content, SAVE, ButtonType.CLOSE);
        dialog.setResizable(true);
        dialog.getDialogPane().lookupButton(SAVE).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            save();
        });
        shell.onClose(() -> marking.cancel());
        present(null);
    }

    /** The files are read afresh, since the teacher may have settled something in them. */
    void show() {
        dialog.getDialogPane().getStylesheets().setAll(shell.appearance().stylesheets());
        mark();
        dialog.show();
    }

    private Button chooser(String id, String text, Label shown, Supplier<Optional<Path>> asking, Consumer<Path> keep) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        shown.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        button.setOnAction(event -> asking.get().ifPresent(path -> {
            keep.accept(path);
            shown.setText(path.toString());
            mark();
        }));
        return button;
    }

    private void mark() {
        Path folder = set;
        Path table = answers;
        if (folder == null || table == null) {
            return;
        }
        boolean lenient = anyTie.isSelected();
        marking.cancel();
        Progress progress = new Progress();
        marking = progress;
        present(null);
        say("Marking…", Styles.TEXT_MUTED);
        runner.start(
                shell.document().scene().settings().seconds(),
                job -> ClassMarker.mark(folder, table, lenient, progress),
                this::present,
                reason -> say(reason, Styles.DANGER));
    }

    private void present(@Nullable ClassMarks marked) {
        marks = marked;
        dialog.getDialogPane().lookupButton(SAVE).setDisable(marked == null);
        results.setVisible(marked != null);
        if (marked != null) {
            say(
                    marked.summary()
                            + (marked.doubts().isEmpty()
                                    ? ""
                                    : " " + Words.count(marked.doubts().size(), "matter") + " for you to decide."),
                    "heading");
            results.show(marked);
        }
    }

    private void save() {
        ClassMarks saved = requireNonNull(marks);
        try {
            shell.chooser()
                    .toSave("Save the marks", "CSV", "csv")
                    .ifPresent(file -> runner.queue(
                            "Saving",
                            () -> {
                                saved.write(file);
                                return file;
                            },
                            done -> say(saved.summary() + " Saved " + file + ".", "heading"),
                            reason -> say(reason, Styles.DANGER)));
        } catch (InputException refused) {
            say(String.valueOf(refused.getMessage()), Styles.DANGER);
        }
    }

    /** All the mistakes open as one lesson, at this one's scene. */
    private void openMistake(int index) {
        Lesson lesson = requireNonNull(marks).lesson();
        dialog.close();
        files.open(
                lesson,
                lesson.title(),
                () -> shell.document().showScene(shell.document().sceneIndex() + index));
    }

    private void say(String text, String styleClass) {
        status.setText(text);
        status.getStyleClass().setAll("label", styleClass);
    }
}
