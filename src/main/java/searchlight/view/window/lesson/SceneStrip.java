package searchlight.view.window.lesson;

import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Shell;

/** Above the picture of a lesson: the scene's title and, at the desk, its stops, its notes and a way to the other scenes. */
final class SceneStrip extends VBox {
    private final Shell shell;
    private final StopCommands stops;
    private final Label title = Controls.paragraph("", "scene-title");
    private final Label notes = Controls.paragraph("");
    private final ScrollPane notesScroller = new ScrollPane(notes);
    private final Label number = Controls.label("", "quiet");
    private final MenuButton stopsButton;
    private final Button overview;
    private final HBox turner;

    SceneStrip(Shell shell, StopCommands stops) {
        this.shell = shell;
        this.stops = stops;
        title.setId("scene-title");
        notes.setId("scene-notes");
        notesScroller.setFitToWidth(true);

        widthProperty().addListener((property, old, width) -> shell.refreshSoon());
        number.setMinWidth(USE_PREF_SIZE);
        stopsButton = stops.newButton();
        overview = button(shell, CommandId.ALL_SCENES, Feather.GRID);
        turner = new HBox(
                button(shell, CommandId.PREVIOUS_SCENE, Feather.CHEVRON_LEFT),
                overview,
                button(shell, CommandId.NEXT_SCENE, Feather.CHEVRON_RIGHT));
        turner.setMinWidth(USE_PREF_SIZE);
        HBox top = new HBox(8, title, Controls.spacer(), number, stopsButton, turner);
        top.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(top, notesScroller);
        getStyleClass().add("scene-strip");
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
        title.setText(document.scene().title());
        title.setStyle(shell.appearance().fontStyle(presenting ? 19 : 16));
        Controls.showIf(notesScroller, notesShown && !document.scene().notes().isEmpty());
        showNotes(document.scene().notes(), presenting);
        boolean plainExample = count == 1
                && document.origin().kind() == DocumentOrigin.Kind.EXAMPLE
                && document.scene().script().stops().isEmpty();
        Controls.showIf(stopsButton, !presenting && !plainExample);
        if (!presenting && !shell.workbench().isSearching()) {
            stopsButton.setText(stops.summary());
        }
        Controls.showIf(turner, !presenting && count > 1);
        Controls.showIf(number, presenting && count > 1);
        overview.setText((document.sceneIndex() + 1) + " of " + count);
        number.setText(overview.getText());
        number.setStyle(shell.appearance().fontStyle(12));
    }

    /** Here the picture needs the height more than paragraphs need a gap. */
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

    private static Button button(Shell shell, CommandId command, Ikon icon) {
        Button button = shell.commands().get(command).button(shell, "", icon);
        button.setId(command.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return button;
    }
}
