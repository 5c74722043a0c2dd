package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import java.util.concurrent.Executor;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Document;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The row of thumbnails under the picture. It is there once a lesson has two scenes, except during a talk. */
final class SceneStrip extends HBox {
    private static final SceneCard.Size CARD = new SceneCard.Size(76, 48, 84, 11);

    private final Shell shell;
    private final SceneCards cards;
    private final VBox previewChoice;
    private final MenuButton add;

    SceneStrip(Shell shell, SceneCommands commands, Executor worker) {
        this.shell = shell;
        cards = new SceneCards(shell, worker, new HBox(4), CARD, card -> {
            card.setOnMouseClicked(event -> {
                // With the focus here, the Delete key means this scene.
                card.requestFocus();
                if (event.getClickCount() == 2) {
                    commands.describe().run(shell);
                }
            });
            card.setOnContextMenuRequested(event -> shell.commands()
                    .menuOf(shell, commands.forACard())
                    .show(shell.stage(), event.getScreenX(), event.getScreenY()));
        });
        cards.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        cards.setMinWidth(0);
        cards.setFocusTraversable(false);

        previewChoice = previewChoice(shell.document());
        add = commands.newSceneButton("strip-new-scene");
        add.setText("");
        getChildren().addAll(cards, previewChoice, add);
        getStyleClass().add("scene-strip");
        shell.footStrips().getChildren().add(this);
    }

    static boolean isWanted(Shell shell) {
        return shell.document().lesson().scenes().size() > 1
                && !shell.appearance().isPresenting();
    }

    void refresh() {
        Controls.showIf(this, isWanted(shell));
        if (isVisible()) {
            Controls.showIf(previewChoice, shell.document().isPreviewing());
            Controls.showIf(add, !shell.document().isPreviewing());
            cards.refresh();
        }
    }

    private VBox previewChoice(Document document) {
        Button keep = Controls.button("Keep", Feather.CHECK, "Keep this preview as a scene of the lesson");
        keep.setId("keep-preview");
        keep.getStyleClass().remove(Styles.FLAT);
        keep.getStyleClass().addAll(Styles.ACCENT, Styles.SMALL);
        keep.setOnAction(event -> shell.attempt(document::keepPreview));
        Button close = Controls.button("Close", Feather.X, "Close this preview, and go back");
        close.setId("close-preview");
        close.getStyleClass().add(Styles.SMALL);
        close.setOnAction(event -> shell.attempt(document::closePreview));
        VBox choice = new VBox(3, Controls.label("A preview. Editing it keeps it.", "hint"), new HBox(4, keep, close));
        choice.setAlignment(Pos.CENTER_LEFT);
        choice.setMinWidth(USE_PREF_SIZE);
        return choice;
    }
}
