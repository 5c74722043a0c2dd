package searchlight.view.window.bar;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.Workbench;
import searchlight.controller.lesson.StopEditor;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.Shell;

/** The sentence under the picture. Its height is fixed, so that the picture does not jump from step to step. */
public final class Caption extends HBox {
    private static final double TEXT_SIZE = 16;

    private static final double SIDE_MARGIN = 16;

    private final Label sentence = Controls.label("");

    public Caption(Shell shell) {
        sentence.setId("sentence");
        sentence.setWrapText(true);
        ProgressNote progress = new ProgressNote(shell);
        sentence.setMinWidth(0);
        sentence.setMaxWidth(Double.MAX_VALUE);
        setHgrow(sentence, Priority.ALWAYS);
        shell.captionOffers().setAlignment(Pos.CENTER_RIGHT);
        shell.captionOffers().setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(sentence, shell.captionOffers(), progress);
        getStyleClass().add("caption");
        setPadding(new Insets(0, SIDE_MARGIN, 0, SIDE_MARGIN));
        sentence.widthProperty().addListener((property, old, width) -> shell.refreshSoon());
        shell.onRefresh(frame -> {
            progress.refresh();
            Appearance appearance = shell.appearance();
            double size = TEXT_SIZE * appearance.textScale();
            double height = Math.rint(size * (appearance.isPresenting() ? 3.9 : 2.9));
            setMinHeight(height);
            setPrefHeight(height);
            sentence.setText(sentence(shell, frame));
            sentence.setStyle(TextFit.style(sentence.getText(), size, sentence.getWidth(), height));
        });
    }

    /** A mode's words come first, then a remark, then the teacher's caption of a stop, and last the step's own sentence. */
    public static String sentence(Shell shell, Frame frame) {
        Workbench workbench = shell.workbench();
        boolean atRest = frame.prompt().sentence().isEmpty()
                && !workbench.isSearching()
                && !workbench.playback().isPreviewing()
                && workbench.playback().partsLeft() == 0;
        // Hints about keys are left out while presenting, since the class cannot press them.
        boolean hints = !shell.appearance().isPresenting();
        String sentence = workbench
                .mode()
                .flatMap(mode -> mode.sentence(frame))
                .or(() -> new StopEditor(workbench).captionHere().filter(caption -> atRest))
                .orElseGet(
                        () -> workbench.driver().map(PlaybackDriver::sentence).orElseGet(() -> Narrator.sentence(frame))
                                + (hints ? howToGoOn(workbench, frame) : ""));
        return hints ? sentence : Words.withWholeSums(sentence);
    }

    private static String howToGoOn(Workbench workbench, Frame frame) {
        Playback playback = workbench.playback();
        if (playback.isPreviewing()) {
            return workbench.driver().isEmpty() ? Narrator.howToBegin(frame) : "";
        }
        boolean isReady = playback.position() == 0
                && playback.partsLeft() == 0
                && playback.end() > 0
                && !workbench.isSearching()
                && frame.prompt().sentence().isEmpty();
        return isReady ? " Press Play, or step with the arrow keys." : "";
    }
}
