package searchlight;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.cli.Cli;
import searchlight.cli.Terminal;
import searchlight.model.option.InputException;

/** Opens the window, or runs a command. It must not extend JavaFX's Application, or the jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java2D only draws files. Left to itself it would seek a display, and on macOS fight JavaFX for the main
        // thread.
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(List.of(args), Terminal.system(), Main::openWindow));
    }

    private static int openWindow(@Nullable Path file) {
        throw new InputException("This build has no window. Try searchlight --help.");
    }
}
