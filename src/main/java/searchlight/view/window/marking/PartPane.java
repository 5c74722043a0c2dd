package searchlight.view.window.marking;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.coursework.MarkedRow;
import searchlight.controller.coursework.PartMark;
import searchlight.controller.coursework.PartPicture;
import searchlight.controller.playback.Frame;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.puzzle.Algorithm;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Figure;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.compare.SmallCanvas;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** What a student wrote for one part, what is wrong with it, and their search beside the right one. */
final class PartPane extends VBox {
    private static final double TEXT_SCALE = 0.6;
    private static final double SHORTEST_PICTURE = 140;

    private final Shell shell;
    private final Label written = Controls.paragraph("");
    private final Label right = Controls.paragraph("", "quiet");
    private final Label feedback = Controls.paragraph("");
    private final HBox pictures = new HBox(8);

    PartPane(Shell shell) {
        super(4);
        this.shell = shell;
        feedback.setId("feedback");
        pictures.setId("part-pictures");
        setVgrow(pictures, Priority.ALWAYS);
        getChildren().addAll(written, right, feedback, pictures);
    }

    /** Draws a frame small, with no legend. */
    static void draw(SmallCanvas canvas, Frame frame, double textScale) {
        Picture drawn = Pictures.create(frame.scene());
        canvas.show((pen, viewport) -> Figure.draw(
                pen,
                new Viewport(viewport.area(), drawn.defaultCamera(frame.scene()), textScale, viewport.pixelScale()),
                drawn,
                frame,
                List.of()));
    }

    void show(AnswerKey key, MarkedRow row, Algorithm part) {
        String answers = PartMark.inWords(row.row().submission().answersTo(part));
        written.setText("Wrote:  " + (answers.isEmpty() ? "nothing" : answers));
        right.setText("");
        feedback.setText("");
        pictures.getChildren().clear();
        row.mark(part).ifPresent(mark -> show(mark, key.part(row.variant(), part)));
    }

    private void show(PartMark mark, ExercisePart key) {
        right.setText("Key:  " + key.answersInWords());
        feedback.setText(mark.feedback());
        for (PartPicture picture : PartPicture.of(mark, key)) {
            SmallCanvas canvas = new SmallCanvas(shell);
            canvas.setMinSize(0, SHORTEST_PICTURE);
            draw(canvas, picture.frame(), TEXT_SCALE);
            VBox box = new VBox(2, Controls.label(picture.caption(), "heading"), canvas);
            box.setAlignment(Pos.TOP_CENTER);
            box.setPrefWidth(0);
            box.setMinWidth(0);
            setVgrow(canvas, Priority.ALWAYS);
            HBox.setHgrow(box, Priority.ALWAYS);
            pictures.getChildren().add(box);
        }
    }
}
