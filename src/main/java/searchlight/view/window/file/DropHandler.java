package searchlight.view.window.file;

import javafx.scene.input.TransferMode;
import searchlight.view.window.shell.Shell;

/** Opens what is dropped on the window. */
public final class DropHandler {
    private DropHandler() {}

    public static void install(Shell shell, FileActions files, javafx.scene.Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getGestureSource() == null && ClipboardOpener.canOpen(event.getDragboard())) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            shell.attempt(() -> ClipboardOpener.open(event.getDragboard(), "What was dropped", files));
            event.setDropCompleted(true);
        });
    }
}
