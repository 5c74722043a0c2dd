package searchlight.view.window.file;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import searchlight.controller.document.FileReading;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.format.reader.Account.Column;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.window.canvas.Thumbnail;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.RoleTable;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/**
 * Shows a file's text, marked by what it was taken as, beside the picture that results. Each change reads the file again,
 * and the file can be opened once nothing is left to ask.
 */
final class ImportPreview {
    private static final double WIDTH = 1060;
    private static final double HEIGHT = 560;
    private static final double MARGIN = 130;
    private static final double PICTURE_WIDTH = 400;
    private static final double PICTURE_HEIGHT = 270;
    private static final double TEXT_SCALE = 0.8;
    private static final ButtonType RESET = new ButtonType("Undo my changes", ButtonBar.ButtonData.LEFT);

    private final Shell shell;
    private final Label message = Controls.paragraph("");
    private final FlowPane answers = new FlowPane(8, 6);
    private final VBox status = new VBox(message, answers);
    private final Thumbnail picture = new Thumbnail(PICTURE_WIDTH, PICTURE_HEIGHT, TEXT_SCALE);
    private final RoleTable<Use> columns = new RoleTable<>(
            (index, role) -> change(now -> now.withRole(now.columns().get(index).number(), role)));
    private final MarkedLines lines = new MarkedLines((number, kept) -> change(now -> now.withLine(number, kept)));
    private final VBox text = new VBox(8, columns, lines);
    private final ReadingChoices choices = new ReadingChoices(this::change);
    private final Dialog<ButtonType> dialog;
    private final Node accept;

    /** The latest reading, which may not be on show yet. Changes are made in turn, on the thread that reads files. */
    private volatile FileReading latest;

    private int changesInHand;

    /** {@code verb} names the button that hands the settled reading to {@code then}. */
    ImportPreview(Shell shell, String title, String verb, FileReading reading, Consumer<FileReading> then) {
        this.shell = shell;
        latest = reading;
        ButtonType ok = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog = Dialogs.dialog(shell, "How to read " + title, layout(), RESET, ok, ButtonType.CANCEL);
        dialog.setResizable(true);
        dialog.getDialogPane().getStylesheets().add(RoleTable.STYLESHEET);
        dialog.setOnHidden(event -> {
            if (ok.equals(dialog.getResult())) {
                shell.attempt(() -> then.accept(latest));
            }
        });
        accept = dialog.getDialogPane().lookupButton(ok);
        accept.setId("apply-reading");
        Node reset = dialog.getDialogPane().lookupButton(RESET);
        reset.setId("reset-reading");
        reset.addEventFilter(ActionEvent.ACTION, event -> {
            change(now -> ReadOptions.DEFAULT);
            event.consume();
        });
        show(reading);
    }

    void open() {
        dialog.show();
        focusOnNextStep();
    }

    void close() {
        dialog.setResult(ButtonType.CANCEL);
        dialog.close();
    }

    private Region layout() {
        message.setId("reading-summary");
        status.getStyleClass().add("import-status");
        status.setMinHeight(Region.USE_PREF_SIZE);
        StackPane frame = new StackPane(picture);
        frame.getStyleClass().add("import-picture");
        frame.setMaxWidth(Region.USE_PREF_SIZE);
        ScrollPane scroller = new ScrollPane(choices);
        scroller.setFitToWidth(true);
        scroller.setPrefWidth(PICTURE_WIDTH);
        VBox result = new VBox(10, frame, scroller);
        HBox body = new HBox(14, text, result);
        VBox whole = new VBox(12, status, body);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        VBox.setVgrow(lines, Priority.ALWAYS);
        VBox.setVgrow(body, Priority.ALWAYS);
        HBox.setHgrow(text, Priority.ALWAYS);
        text.setPrefWidth(0);
        body.setMinHeight(0);
        if (latest.preview().account().hasText()) {
            whole.setPrefSize(
                    Math.min(WIDTH, shell.stage().getScene().getWidth() - MARGIN / 2),
                    Math.min(HEIGHT, shell.stage().getScene().getHeight() - MARGIN));
        } else {
            body.setAlignment(Pos.TOP_CENTER);
            // Leaves room for a question and three rows of colours.
            whole.setPrefSize(PICTURE_WIDTH + MARGIN / 2, PICTURE_HEIGHT + 2 * MARGIN);
        }
        return whole;
    }

    private void change(Function<FileReading, ReadOptions> change) {
        changesInHand++;
        shell.inBackground("Opening", () -> latest = latest.with(change.apply(latest)), read -> {
            if (--changesInHand == 0) {
                boolean wasAnswering = answers.isFocusWithin();
                show(read);
                if (wasAnswering) {
                    focusOnNextStep();
                }
            }
        });
        accept.setDisable(true);
    }

    private void focusOnNextStep() {
        answers.getChildren().stream().findFirst().orElse(accept).requestFocus();
    }

    private void show(FileReading reading) {
        Preview preview = reading.preview();
        OpenedFile opened = preview.opened();
        showStatus(preview);
        picture.setVisible(opened != null);
        if (opened != null) {
            draw(opened);
        }
        Controls.showIf(text, preview.account().hasText());
        lines.show(preview.account());
        Controls.showIf(columns, !reading.columns().isEmpty());
        columns.show(reading.columns().stream().map(ImportPreview::shown).toList(), Use.COLUMN_ROLES);
        choices.show(reading);
        accept.setDisable(!preview.isSettled());
        dialog.getDialogPane().lookupButton(RESET).setVisible(!reading.options().equals(ReadOptions.DEFAULT));
    }

    private void draw(OpenedFile opened) {
        Scene scene = opened.lesson().scenes().get(0);
        Consumer<Solution> drawing = solution ->
                picture.show(Frame.opening(solution), shell.appearance().palette());
        drawing.accept(Solution.pending(scene));
        if (opened.kind() == MapKind.SLIPPERY) {
            // Exits are drawn as part of the table of values, so the table is made, though not swept.
            shell.inBackground("Opening", () -> Solution.of(scene.with(SlipperyPuzzle.SWEEPS, "0")), solution -> {
                if (changesInHand == 0) {
                    drawing.accept(solution);
                }
            });
        }
    }

    private static RoleTable.Column<Use> shown(Column column) {
        return new RoleTable.Column<>(column.heading(), List.of(column.example()), column.use());
    }

    /** The question with its answers, or else the refusal, or else what was read. */
    private void showStatus(Preview preview) {
        FileQuestion question = preview.question();
        OpenedFile opened = preview.opened();
        List<FileQuestion.Choice> offered = question == null ? List.of() : question.choices();
        if (question != null) {
            message.setText(question.text());
        } else if (opened != null) {
            message.setText((Words.capitalised(opened.summary()) + ". " + String.join(" ", opened.doubts())).strip());
        } else {
            message.setText(preview.refusal());
        }
        answers.getChildren()
                .setAll(IntStream.range(0, offered.size())
                        .mapToObj(index -> answer(index + 1, offered.get(index)))
                        .toList());
        Controls.showIf(answers, !offered.isEmpty());
        status.pseudoClassStateChanged(PseudoClass.getPseudoClass("asking"), question != null);
        status.pseudoClassStateChanged(PseudoClass.getPseudoClass("refused"), preview.refusal() != null);
    }

    private Button answer(int number, FileQuestion.Choice choice) {
        Button button = new Button(choice.label());
        button.setId("answer-" + number);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> change(now -> choice.change().apply(now.options())));
        return button;
    }
}
