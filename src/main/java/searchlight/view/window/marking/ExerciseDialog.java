package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Progress;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.Variant;
import searchlight.model.exercise.VariantGenerator;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.view.draw.Viewport;
import searchlight.view.export.exercise.ExerciseSet;
import searchlight.view.picture.Figure;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.compare.SmallCanvas;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Asks for an exercise set, shows its variants with their answers as they would be, and writes it to a folder. */
final class ExerciseDialog {
    private static final double PREVIEW_WIDTH = 540;
    private static final double PICTURE_HEIGHT = 300;
    private static final double ANSWERS_HEIGHT = 125;
    private static final double TEXT_SCALE = 0.65;
    private static final ButtonType WRITE = new ButtonType("Save in a folder…", ButtonBar.ButtonData.OK_DONE);

    private final Shell shell;
    private final BackgroundRunner runner;
    private final ExerciseForm form;
    private final SmallCanvas picture;
    private final Label heading = Controls.label("", "heading");
    private final Label refusal = Controls.paragraph("", Styles.DANGER);
    private final GridPane answers = new GridPane(10, 3);
    private final Button back = Controls.button("", Feather.CHEVRON_LEFT, "The variant before");
    private final Button next = Controls.button("", Feather.CHEVRON_RIGHT, "The next variant");
    private final Dialog<ButtonType> dialog;
    private Progress previewing = new Progress();
    private int number = 1;

    ExerciseDialog(Shell shell) {
        this.shell = shell;
        runner = new BackgroundRunner("preview", shell.workers("preview", 1), Platform::runLater, 1);
        form = new ExerciseForm(shell, () -> preview(1));
        picture = new SmallCanvas(shell);
        picture.setMinSize(PREVIEW_WIDTH, PICTURE_HEIGHT);
        heading.setId("variant");
        refusal.setId("refusal");
        answers.setId("variant-answers");
        next.setId("next-variant");
        back.setOnAction(event -> preview(number - 1));
        next.setOnAction(event -> preview(number + 1));
        ScrollPane scroller = new ScrollPane(answers);
        scroller.setFitToWidth(true);
        scroller.setPrefHeight(ANSWERS_HEIGHT);
        HBox bar = new HBox(heading, Controls.spacer(), back, next);
        bar.setAlignment(Pos.CENTER_LEFT);
        VBox preview = new VBox(6, bar, new StackPane(picture, refusal), scroller);
        preview.setPrefWidth(PREVIEW_WIDTH);
        dialog = Dialogs.dialog(shell, "Make an exercise set", new HBox(24, form, preview), WRITE, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(WRITE).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            shell.chooser()
                    .folder("Choose or make a folder for the set")
                    .map(ExerciseFolder::new)
                    .ifPresent(this::askAndWrite);
        });
        dialog.setOnHidden(event -> stopPreview());
    }

    void show() {
        dialog.getDialogPane().getStylesheets().setAll(shell.appearance().stylesheets());
        preview(1);
        dialog.show();
    }

    private void preview(int wanted) {
        stopPreview();
        number = wanted;
        try {
            ExerciseRequest request = form.set().request();
            Progress progress = previewing;
            heading.setText("Making variant " + wanted + "…");
            back.setDisable(wanted == 1);
            next.setDisable(wanted == request.count());
            dialog.getDialogPane().lookupButton(WRITE).setDisable(false);
            runner.start(
                    request.model().settings().seconds(),
                    job -> VariantGenerator.generate(request.withCount(wanted), progress::advance)
                            .get(wanted - 1),
                    variant -> show(variant, request.count()),
                    this::refuse);
        } catch (InputException unreadable) {
            refuse(String.valueOf(unreadable.getMessage()));
        }
    }

    private void stopPreview() {
        runner.drop();
        previewing.cancel();
        previewing = new Progress();
    }

    private void show(Variant variant, int count) {
        heading.setText("Variant " + variant.number() + " of " + count + ", with its answers");
        refusal.setText("");
        Frame frame = Frame.opening(ExerciseSet.problemOf(variant));
        Picture drawn = Pictures.create(frame.scene());
        picture.setVisible(true);
        picture.show((pen, viewport) -> Figure.draw(
                pen,
                new Viewport(viewport.area(), drawn.home(frame.scene()), TEXT_SCALE, viewport.pixelScale()),
                drawn,
                frame,
                List.of()));
        answers.getChildren().clear();
        for (int index = 0; index < variant.parts().size(); index++) {
            Label part = Controls.label(variant.heading(index), "quiet");
            part.setMinWidth(Region.USE_PREF_SIZE);
            answers.addRow(
                    index,
                    part,
                    Controls.paragraph(
                            String.join(" ", variant.parts().get(index).run().takenNames())));
        }
    }

    private void refuse(String reason) {
        heading.setText("No set can be made");
        refusal.setText(reason);
        picture.setVisible(false);
        answers.getChildren().clear();
        Stream.of(back, next, dialog.getDialogPane().lookupButton(WRITE)).forEach(button -> button.setDisable(true));
    }

    private void askAndWrite(ExerciseFolder folder) {
        dialog.close();
        shell.attempt(() -> {
            ExerciseSet set = form.set();
            if (folder.files().isEmpty()) {
                write(set, folder);
            } else {
                Dialogs.confirm(
                        shell,
                        folder.folder()
                                + " already holds an exercise set. Answers to that set cannot be marked once it is replaced.",
                        "Replace",
                        () -> write(set, folder));
            }
        });
    }

    private void write(ExerciseSet set, ExerciseFolder folder) {
        Progress progress = new Progress();
        shell.progressStrip()
                .start(
                        "Making " + Words.count(set.request().count(), "variant"),
                        progress,
                        () -> set.write(folder, progress::advance),
                        notices -> {
                            form.drawFreshSeed();
                            shell.banner().notice(String.join(" ", notices));
                        });
    }
}
