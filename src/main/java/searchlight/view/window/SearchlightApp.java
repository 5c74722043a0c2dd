package searchlight.view.window;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import searchlight.controller.storage.UserFolder;

/** The JavaFX entry point. Start it through {@link Launcher}. */
public final class SearchlightApp extends Application {
    @Override
    public void start(Stage stage) {
        MainWindow window = MainWindow.open(stage, UserFolder.standard());
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, bug) -> window.shell().banner().fault(bug));
        getParameters().getRaw().forEach(file -> window.files().open(Path.of(file)));
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            FinderEvents.listen(getParameters().getRaw(), window.files()::open);
        }
    }
}
