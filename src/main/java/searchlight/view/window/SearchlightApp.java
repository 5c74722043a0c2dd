package searchlight.view.window;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import searchlight.controller.storage.UserFolder;
import searchlight.view.window.shell.Shell;

/** The JavaFX entry point. Start it through {@link Launcher}. */
public final class SearchlightApp extends Application {
    @Override
    public void start(Stage stage) {
        Shell shell = MainWindow.open(stage, UserFolder.standard());
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, bug) -> shell.banner().fault(bug));
        getParameters().getRaw().forEach(file -> shell.files().open(Path.of(file)));
    }
}
