package searchlight;

import java.util.List;
import searchlight.cli.Cli;
import searchlight.cli.Terminal;
import searchlight.view.window.Launcher;

/** Opens the window, or runs a command. It must not extend JavaFX's Application, or the jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java2D only draws files. It must not seek a display, or on macOS take the main thread from JavaFX.
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(List.of(args), Terminal.system(), Launcher::launch));
    }
}
