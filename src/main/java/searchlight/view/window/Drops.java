package searchlight.view.window;

import javafx.scene.input.TransferMode;

/** Opens what is dropped on the window. */
final class Drops {
    private Drops() {}

    static void install(Shell shell, javafx.scene.Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getGestureSource() == null && Pasting.canOpen(event.getDragboard())) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            shell.attempt(() -> Pasting.open(event.getDragboard(), "What was dropped", shell.files()));
            event.setDropCompleted(true);
        });
    }
}
