package searchlight.view.window;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Opens the window, or says why it cannot. */
public final class Launcher {
    private static final int CANNOT_START = 2;
    private static final int DIALOG_MILLIS = 30_000;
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
        Optional<String> mismatch = JavaFxPlatforms.mismatch();
        if (mismatch.isPresent()) {
            return refuse(mismatch.get());
        }
        try {
            SearchlightApp.run(file);
            return 0;
        } catch (RuntimeException | LinkageError failure) {
            return refuse(explain(failure));
        }
    }

    /** After a double click nobody sees standard error, so a plain dialog says it too, where Java can show one. */
    private static int refuse(String sentence) {
        System.err.println(sentence);
        System.setProperty("java.awt.headless", "false");
        try {
            JTextArea text = new JTextArea(sentence, 4, 50);
            text.setLineWrap(true);
            text.setWrapStyleWord(true);
            text.setEditable(false);
            JDialog dialog = new JOptionPane(text, JOptionPane.ERROR_MESSAGE).createDialog("Searchlight");
            // A script must not wait for ever.
            new Timer(DIALOG_MILLIS, event -> dialog.dispose()).start();
            dialog.setVisible(true);
        } catch (AWTError | HeadlessException | LinkageError noDialog) {
            return CANNOT_START;
        }
        return CANNOT_START;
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
