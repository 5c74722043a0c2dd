package searchlight.view.window.bar;

import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.narration.Narrator;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.Shell;

/** The sentence under the picture. Its height is fixed, so that the picture does not jump from step to step. */
public final class Caption extends StackPane {
    private static final double TEXT_SIZE = 15;

    private static final double SIDE_MARGIN = 14;

    private final Label sentence = Controls.label("");

    public Caption(Shell shell) {
        sentence.setId("sentence");
        sentence.setWrapText(true);
        getChildren().add(sentence);
        getStyleClass().add("caption");
        setPadding(new Insets(0, SIDE_MARGIN, 0, SIDE_MARGIN));
        widthProperty().addListener((property, old, width) -> shell.refreshSoon());
        shell.onRefresh(frame -> {
            Appearance appearance = shell.appearance();
            double size = TEXT_SIZE * appearance.textScale();
            double height = Math.rint(size * (appearance.isPresenting() ? 4.2 : 3.1));
            setMinHeight(height);
            setPrefHeight(height);
            sentence.setText(shell.workbench()
                    .mode()
                    .flatMap(mode -> mode.sentence(frame))
                    .or(() -> shell.workbench().takeover().map(PlaybackDriver::sentence))
                    .orElseGet(() -> Narrator.sentence(frame)));
            sentence.setStyle(TextFit.style(sentence.getText(), size, getWidth() - 2 * SIDE_MARGIN, height));
        });
    }
}
