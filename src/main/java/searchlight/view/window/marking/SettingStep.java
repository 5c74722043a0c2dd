package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.save.InputFiles;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.Variant;
import searchlight.model.exercise.VariantGenerator;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.view.export.exercise.ExerciseSet;
import searchlight.view.window.compare.SmallCanvas;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The first step: asks for a roster and an exercise set, shows its variants with their answers, and writes it to a folder. */
final class SettingStep implements HomeworkStep {
    private static final double PREVIEW_WIDTH = 400;
    private static final double PICTURE_HEIGHT = 300;
    private static final double ANSWERS_HEIGHT = 125;
    private static final double TEXT_SCALE = 0.8;

    private final Shell shell;
    private final BackgroundRunner runner;
    private final ExerciseForm form;
    private final SmallCanvas picture;
    private final Label heading = Controls.label("", "heading");
    private final Label refusal = Controls.paragraph("", Styles.DANGER);
    private final GridPane answers = new GridPane(10, 3);
    private final Button back = Controls.button("", Feather.CHEVRON_LEFT, "The variant before");
    private final Button next = Controls.button("", Feather.CHEVRON_RIGHT, "The next variant");
    private final Homework homework;
    private final Runnable previewed;
    private final Runnable written;
    private final HBox view;
    private boolean possible;
    private boolean seen;

    private int number = 1;

    /** {@code previewed} hears that it may have become possible or impossible to write the set. */
    SettingStep(Shell shell, Homework homework, Runnable previewed, Runnable written) {
        this.homework = homework;
        this.previewed = previewed;
        this.written = written;
        this.shell = shell;
        runner = new BackgroundRunner("preview", shell.workers("preview", 1), Platform::runLater, 1);
        form = new ExerciseForm(shell, homework, () -> preview(1));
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
        VBox.setVgrow(preview.getChildren().get(1), Priority.ALWAYS);
        HBox.setHgrow(preview, Priority.ALWAYS);
        view = new HBox(24, form, preview);
    }

    @Override
    public String title() {
        return "Set the work";
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public String action() {
        return "Save in a folder…";
    }

    @Override
    public boolean canAct() {
        return possible;
    }

    @Override
    public void act() {
        shell.chooser()
                .folder("Choose or make a folder for the set")
                .map(ExerciseFolder::new)
                .ifPresent(this::askAndWrite);
    }

    @Override
    public void refresh() {
        if (!seen) {
            seen = true;
            preview(1);
        }
    }

    /** The window's conventions may have changed since the last preview. */
    void previewAgain() {
        seen = false;
    }

    private void preview(int wanted) {
        runner.drop();
        number = wanted;
        try {
            ExerciseRequest request = form.set().request();

            heading.setText("Making variant " + wanted + "…");
            back.setDisable(wanted == 1);
            next.setDisable(wanted == request.count());
            possible = true;
            previewed.run();
            runner.start(
                    job -> VariantGenerator.generate(request.withCount(wanted), job::advance)
                            .get(wanted - 1),
                    variant -> show(variant, request.count()),
                    this::refuse);
        } catch (InputException unreadable) {
            refuse(String.valueOf(unreadable.getMessage()));
        }
    }

    private void show(Variant variant, int count) {
        heading.setText("Variant " + variant.number() + " of " + count + ", with its answers");
        refusal.setText("");
        picture.setVisible(true);
        PartPane.draw(picture, Frame.opening(ExerciseSet.problemOf(variant)), TEXT_SCALE);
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
        Stream.of(back, next).forEach(button -> button.setDisable(true));
        possible = false;
        previewed.run();
    }

    private void askAndWrite(ExerciseFolder folder) {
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
    }

    private void write(ExerciseSet set, ExerciseFolder folder) {
        InputFiles roster = form.inputs();
        homework.run(
                "Making " + Words.count(set.request().count(), "variant"),
                job -> {
                    roster.checkOutputs(folder.outputs());
                    return set.write(folder, job::advance);
                },
                notices -> {
                    form.drawFreshSeed();
                    written.run();
                    homework.chooseSet(folder.folder(), String.join(" ", notices));
                });
    }
}
