package searchlight.view.window;

import java.nio.file.Path;
import java.util.Locale;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;

/** Opens the window, or says why it cannot. */
public final class Launcher {
    private static final int CANNOT_START = 2;
    private static final String OTHERWISE = " The commands need no window: run with --help to list them.";

    private Launcher() {}

    /** Returns the exit status once the window has closed. */
    public static int launch(@Nullable Path file) {
        boolean linux = System.getProperty("os.name", "").contains("Linux");
        if (linux && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            System.err.println(
                    "Searchlight cannot open its window because there is no display. Run it on a desktop, or connect with ssh -X."
                            + OTHERWISE);
            return CANNOT_START;
        }
        MainWindow.warmUp();
        JavaFxWarnings.silence();
        try {
            Application.launch(SearchlightApp.class, file == null ? new String[0] : new String[] {file.toString()});
            return 0;
        } catch (RuntimeException | LinkageError failure) {
            System.err.println(explain(failure));
            return CANNOT_START;
        }
    }

    static String explain(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String cause = root.toString();
        if (cause.contains("DISPLAY")) {
            return "Searchlight cannot open its window because the display named by DISPLAY does not answer. Run it on a desktop, or connect with ssh -X."
                    + OTHERWISE;
        }
        if (cause.toLowerCase(Locale.ROOT).contains("gtk")) {
            return "Searchlight cannot open its window because GTK 3 is missing. On Debian or Ubuntu, install it with: sudo apt install libgtk-3-0."
                    + OTHERWISE;
        }
        return "Searchlight cannot open its window: " + cause + "." + OTHERWISE;
    }
}
