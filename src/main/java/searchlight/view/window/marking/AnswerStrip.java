package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.marking.AnswerReview;
import searchlight.controller.marking.Feedback;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** A field above the picture for one student's answer, and its mark. A wrong answer is shown beside the right search. */
final class AnswerStrip extends VerdictStrip {
    private record Marked(Mark mark, Optional<AnswerReview> review) {}

    private final BackgroundRunner runner;
    private final TextField field = new TextField() {
        /** A text field would run pasted lines together. */
        @Override
        public void replaceSelection(String text) {
            super.replaceSelection(text.replaceAll("\\R|\\t", "; "));
        }
    };
    private final CheckBox anyTie =
            Controls.described(new CheckBox("Any tie"), "Accept any of the nodes that tie, and go on from there");

    private @Nullable Scene markedScene;
    private @Nullable ReviewView review;

    AnswerStrip(Shell shell) {
        super(shell, "verdict");
        runner = new BackgroundRunner("marking", shell.workers("mark", 1), Platform::runLater, 1);
        Label label = Controls.label("States taken", "heading");
        label.setLabelFor(field);
        field.setId("answer");
        field.setPromptText("In order, as in S A C G, or (0,0) (1,0)");
        field.setOnAction(event -> mark());
        HBox.setHgrow(field, Priority.ALWAYS);
        anyTie.setId("any-tie");
        anyTie.setOnAction(event -> {
            if (markedScene != null) {
                mark();
            }
        });
        Button mark = new Button("Mark");
        mark.setId("mark");
        mark.getStyleClass().add(Styles.ACCENT);
        mark.setOnAction(event -> mark());
        Button close = Controls.button("", Feather.X, "Stop marking");
        close.setId("close-marking");
        close.setOnAction(event -> close());

        HBox row = new HBox(10, label, field, anyTie, mark, close);
        row.setAlignment(Pos.CENTER_LEFT);
        install(row);
    }

    void open() {
        openOn(field);
    }

    void refresh() {
        if (isVisible()
                && (hasUserMovedOn() || !shell.document().scene().puzzle().isSearched())) {
            close();
        }
        if (markedScene != null && !markedScene.asksTheSameAs(searched())) {
            runner.drop();
            markedScene = null;
            say("", Styles.TEXT);
        }
        if (review != null && !review.isOn()) {
            review.leave();
            review = null;
        }
        if (review != null) {
            review.refresh();
        }
        fitVerdictToTextSize();
    }

    private Scene searched() {
        return shell.document().scene().with(Scene.TASK, Task.SEARCH.id());
    }

    private void mark() {
        Scene scene = searched();
        String text = field.getText();
        boolean lenient = anyTie.isSelected();
        markedScene = scene;
        say("Marking…", Styles.TEXT_MUTED);
        runner.start(
                job -> {
                    Mark mark = Marker.mark(scene, text, lenient);
                    return new Marked(
                            mark,
                            mark.correct()
                                    ? Optional.empty()
                                    : Optional.of(new AnswerReview(shell.workbench(), mark, "You")));
                },
                this::show,
                reason -> {
                    endReview();
                    say(reason, Styles.DANGER);
                });
    }

    private void show(Marked marked) {
        Feedback feedback = new Feedback(marked.mark());
        say(feedback.score() + " " + feedback.mistakes(), marked.mark().correct() ? Styles.SUCCESS : Styles.TEXT);
        endReview();
        marked.review().ifPresent(wrong -> {
            wrong.begin();
            review = new ReviewView(shell, wrong);
        });
    }

    private void endReview() {
        if (review != null) {
            review.leave();
            review = null;
        }
    }

    private void close() {
        runner.drop();
        endReview();
        markedScene = null;
        say("", Styles.TEXT);
        Controls.showIf(this, false);
    }
}
