package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Document;
import searchlight.model.option.Words;
import searchlight.view.export.SceneTitle;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/** Above the picture of a lesson: the scene's title and notes and, at the desk, its stops and a way to edit the words. */
final class SceneHeading extends VBox {
    private final Shell shell;
    private final StopCommands stops;
    private final Label title = Controls.paragraph("", "scene-title");
    private final Label notes = Controls.paragraph("");
    private final ScrollPane notesScroller = new ScrollPane(notes);
    private final Label corner = Controls.label("", "quiet");
    private final MenuButton stopsButton;
    private final Button describeButton;

    SceneHeading(Shell shell, StopCommands stops, Command describe) {
        this.shell = shell;
        this.stops = stops;
        title.setId("scene-title");
        title.setOnMouseClicked(event -> {
            if (!shell.appearance().isPresenting()) {
                describe.run(shell);
            }
        });
        notes.setId("scene-notes");
        notesScroller.setFitToWidth(true);
        notesScroller.setMinHeight(0);
        widthProperty().addListener((property, old, width) -> shell.refreshSoon());
        corner.setId("scene-corner");
        corner.setMinWidth(USE_PREF_SIZE);
        stopsButton = stops.newButton();
        describeButton = describe.button(shell, describe.label(), Feather.EDIT_2);
        describeButton.setId("describe-scene");

        HBox top = new HBox(4, title, Controls.spacer(), corner, describeButton, stopsButton);
        top.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(top, notesScroller);
        getStyleClass().add("scene-heading");
        shell.strips().getChildren().add(0, this);
    }

    void refresh(boolean notesShown) {
        Document document = shell.document();
        Controls.showIf(this, !document.lesson().isBareMap());
        if (!isVisible()) {
            return;
        }
        boolean presenting = shell.appearance().isPresenting();
        int count = document.lesson().scenes().size();
        boolean prompting = document.scene().title().isEmpty() && !presenting;
        title.setText(prompting ? "Click to add a title" : document.scene().title());
        title.getStyleClass().remove(Styles.TEXT_SUBTLE);
        if (prompting) {
            title.getStyleClass().add(Styles.TEXT_SUBTLE);
        }
        title.setStyle(shell.appearance().fontStyle(presenting ? 19 : 16));
        Controls.showIf(notesScroller, notesShown && !document.scene().notes().isEmpty());
        showNotes(document.scene().notes(), presenting);

        boolean plainExample =
                document.isOnlyAnExample() && document.scene().script().stops().isEmpty();
        Controls.showIf(describeButton, !presenting && !plainExample);
        Controls.showIf(stopsButton, !presenting && !plainExample);
        if (!presenting && !shell.workbench().isSearching()) {
            stopsButton.setText(stops.summary());
        }
        Controls.showIf(corner, presenting);
        corner.setText(SceneTitle.corner(
                document.scene(),
                shell.workbench().frame().solution().run(),
                count > 1 ? (document.sceneIndex() + 1) + " of " + count : ""));
        corner.setStyle(shell.appearance().fontStyle(13));
    }

    /** Shows the notes with no blank lines between paragraphs, to leave the picture more height. */
    private void showNotes(String text, boolean presenting) {
        notes.setText(Words.withWholeSums(text.replace("\n\n", presenting ? " " : "\n")));
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        notesScroller.setMaxHeight(shell.stage().getHeight() * (presenting ? 0.2 : 0.12));
        notes.setStyle(
                presenting
                        ? TextFit.style(
                                notes.getText(),
                                15 * shell.appearance().textScale(),
                                width,
                                notesScroller.getMaxHeight())
                        : shell.appearance().fontStyle(13));
        notes.applyCss();
        notesScroller.setPrefViewportHeight(Math.ceil(notes.prefHeight(width)));
    }
}
