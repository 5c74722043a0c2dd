package searchlight.view.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import searchlight.controller.storage.UserFolder;

/** The JavaFX entry point. Start it through {@link Launcher}. */
public final class SearchlightApp extends Application {
    private final List<Path> waiting = new ArrayList<>();
    private @Nullable MainWindow window;

    @Override
    public void start(Stage stage) {
        List<String> files = getParameters().getRaw();
        if (files.isEmpty()) {
            MainWindow.openPictureFirst(stage, UserFolder.standard(), this::opened);
        } else {
            // The example's picture would only mislead while the file is on its way.
            opened(MainWindow.open(stage, UserFolder.standard()));
        }
        files.forEach(file -> open(Path.of(file)));
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            FinderEvents.listen(files, this::open);
        }
    }

    private void opened(MainWindow opened) {
        window = opened;
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, bug) -> opened.shell().banner().fault(bug));
        waiting.forEach(opened.files()::open);
    }

    private void open(Path file) {
        if (window == null) {
            waiting.add(file);
        } else {
            window.files().open(file);
        }
    }
}
