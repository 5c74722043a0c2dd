package searchlight.view.window;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import searchlight.controller.storage.UserFolder;
import searchlight.controller.support.OptimisingCompiler;
import searchlight.view.window.file.LaunchFile;
import searchlight.view.window.shell.Workers;

/** The JavaFX entry point. Start it through {@link Launcher}. */
public final class SearchlightApp extends Application {
    /** Searching, reading and drawing. The code that loads classes and styles is done before its faster form would be ready. */
    static final List<String> OPTIMISED_DURING_LAUNCH = List.of(
            "searchlight/",
            "com/carrotsearch/",
            "de/siegmar/",
            "java/util/regex/",
            "com/sun/marlin/",
            "com/sun/prism/",
            "com/sun/javafx/image/",
            "com/sun/javafx/css/BitSet$1");

    /** It works in order, so the limit on the compiler is never lifted before it has been set. */
    private static final Executor SPARE_CORE = Workers.pool("launch", 1);

    /** JavaFX makes the application itself, and can hand it nothing but text. */
    private static @Nullable LaunchFile launchFile;

    /** Runs the application until its window closes. What needs no toolkit begins on other cores while that starts. */
    static void run(@Nullable Path file) {
        SPARE_CORE.execute(() -> OptimisingCompiler.keepFor(OPTIMISED_DURING_LAUNCH));
        SPARE_CORE.execute(new ClassPreloader());
        if (file == null) {
            MainWindow.warmUp();
        } else {
            launchFile = new LaunchFile(file);
        }
        JavaFxWarnings.silence();
        launch(SearchlightApp.class, file == null ? new String[0] : new String[] {file.toString()});
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = MainWindow.open(stage, UserFolder.standard(), launchFile);
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, bug) -> window.shell().banner().fault(bug));
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            FinderEvents.listen(getParameters().getRaw(), window.files()::open);
        }
        Platform.runLater(() -> SPARE_CORE.execute(OptimisingCompiler::useEverywhere));
    }
}
