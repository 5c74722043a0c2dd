package searchlight.view.window;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import searchlight.cli.Cli;
import searchlight.cli.Terminal;
import searchlight.controller.storage.UserFolder;
import searchlight.controller.support.OptimisingCompiler;
import searchlight.view.window.file.LaunchFile;

/**
 * Opens the window with no file and with each kind of problem, solves on the command line, and ends. The native build lists the
 * classes that this loads.
 */
public final class LaunchRehearsal {
    private static final int FRAMES = 120;
    private static final List<String> FILES = List.of(
            "sample-maps/romania.txt",
            "sample-maps/eight-puzzle.searchlight",
            "sample-maps/slippery/four-by-three.searchlight",
            "sample-maps/lessons/better-guess.searchlight",
            "sample-maps/grid-c.py",
            "src/test/resources/searchlight/cli/inputs/xlsx.xlsx");

    private LaunchRehearsal() {}

    public static void main(String[] arguments) {
        Cli.run(
                List.of("solve", "sample-maps/grid-a.py", "--json"),
                new Terminal(System.in, OutputStream.nullOutputStream(), System.err),
                file -> 0);
        OptimisingCompiler.keepFor(SearchlightApp.OPTIMISED_DURING_LAUNCH);
        new ClassPreloader().run();
        OptimisingCompiler.useEverywhere();
        MainWindow.warmUp();
        JavaFxWarnings.silence();
        Application.launch(RehearsedApp.class);
    }

    /** A class of its own, because Java will not start an Application from the class path. */
    public static final class RehearsedApp extends Application {
        @Override
        public void start(Stage stage) {
            UserFolder folder = new UserFolder(Path.of("target", "rehearsal"));
            MainWindow.open(new Stage(), folder);
            FILES.forEach(file -> MainWindow.open(new Stage(), folder, new LaunchFile(Path.of(file))));
            play(MainWindow.open(stage, folder, new LaunchFile(Path.of("sample-maps", "marsh.txt"))));
        }
    }

    private static void play(MainWindow window) {
        window.shell().workbench().playback().play();
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == FRAMES) {
                    Platform.exit();
                }
            }
        }.start();
    }
}
