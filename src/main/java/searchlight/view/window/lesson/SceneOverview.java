package searchlight.view.window.lesson;

import java.util.List;
import java.util.concurrent.Executor;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.LessonEditor;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** All the scenes at once, for a lesson too long for the strip, and for a talk, during which the strip is hidden. */
final class SceneOverview {
    private static final double WIDEST = 1150;
    private static final double TALLEST = 760;
    private static final SceneCard.Size CARD = new SceneCard.Size(160, 96, 96, 13);

    private final Shell shell;
    private final SceneCards cards;
    private final VBox content = new VBox(8);
    private final Dialog<ButtonType> dialog;

    private SceneOverview(Shell shell, Executor worker) {
        this.shell = shell;
        dialog =
                Dialogs.dialog(shell, "All scenes", content, new ButtonType("Done", ButtonBar.ButtonData.CANCEL_CLOSE));
        cards = new SceneCards(
                shell,
                worker,
                new TilePane(6, 6),
                CARD,
                card -> card.setOnMouseClicked(event -> {
                    if (event.getClickCount() == 2) {
                        dialog.close();
                    }
                }));
    }

    static void open(Shell shell, Executor worker) {
        new SceneOverview(shell, worker).show();
    }

    private void show() {
        cards.setFitToWidth(true);
        cards.setPrefSize(
                Math.min(WIDEST, shell.stage().getWidth() - 90),
                Math.min(TALLEST, shell.stage().getHeight() - 200));
        VBox.setVgrow(cards, Priority.ALWAYS);
        content.getChildren()
                .addAll(Controls.label("Double-click a scene to go there. Drag one to move it.", "quiet"), cards);

        Runnable follow = cards::refresh;
        shell.workbench().changed().listen(follow);
        dialog.setOnHidden(event -> {
            shell.workbench().changed().forget(follow);
            cards.stopDrawing();
        });
        List<Command> keys = keys();
        dialog.getDialogPane()
                .addEventFilter(
                        KeyEvent.KEY_PRESSED,
                        event -> keys.stream()
                                .filter(command -> command.answersTo(event))
                                .findFirst()
                                .ifPresent(command -> {
                                    event.consume();
                                    command.run(shell);
                                }));
        dialog.setResizable(true);
        cards.refresh();
        dialog.show();
        cards.requestFocus();
    }

    private List<Command> keys() {
        Document document = shell.document();
        LessonEditor lesson = new LessonEditor(document);
        return List.of(
                new Command("Move earlier", () -> lesson.move(-1)).key("Shift+Left"),
                new Command("Move later", () -> lesson.move(1)).key("Shift+Right"),
                new Command("Delete", lesson::delete).key("Delete"),
                new Command("Undo", document::undo).key("Shortcut+Z"),
                new Command("Redo", document::redo).key("Shortcut+Shift+Z"),
                new Command("Previous", () -> lesson.turn(-1)).key("Left"),
                new Command("Next", () -> lesson.turn(1)).key("Right"),
                new Command("Above", () -> lesson.turn(-cards.columns())).key("Up"),
                new Command("Below", () -> lesson.turn(cards.columns())).key("Down"),
                new Command("Go there", dialog::close).key("Enter"));
    }
}
