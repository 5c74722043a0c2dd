package searchlight.view.window;

import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Opens a file or a piece of text that is dropped on the window. */
final class Drops {
    private Drops() {}

    static void install(Shell shell, javafx.scene.Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getGestureSource() == null
                    && (event.getDragboard().hasFiles() || event.getDragboard().hasString())) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            Dragboard board = event.getDragboard();
            if (board.hasFiles() && !board.getFiles().isEmpty()) {
                shell.files().open(board.getFiles().get(0).toPath());
            } else if (board.hasString()) {
                shell.files().openText(board.getString(), "The dropped text");
            }
            event.setDropCompleted(true);
        });
    }
}
