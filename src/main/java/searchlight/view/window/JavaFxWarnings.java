package searchlight.view.window;

import java.lang.reflect.Method;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Quiets the two warnings that starting JavaFX brings, about which a user can do nothing. */
final class JavaFxWarnings {
    /** Held here because the logging system keeps its loggers weakly, and the filter would go with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private JavaFxWarnings() {}

    static void silence() {
        // JavaFX works from the class path, but warns that it is not a module.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        markUnsafeAsWarned();
    }

    /**
     * From Java 24, the first use of Unsafe's memory methods prints a warning, and JavaFX 21 uses them. The flag that allows
     * them is read before main and cannot go in a jar's manifest, but the warning comes only once and can be marked as given.
     */
    private static void markUnsafeAsWarned() {
        try {
            Method mark = Class.forName("sun.misc.Unsafe").getDeclaredMethod("trySetMemoryAccessWarned");
            mark.setAccessible(true);
            mark.invoke(null);
        } catch (ReflectiveOperationException | RuntimeException otherJava) {
            JAVAFX_LOG.log(Level.FINE, "This Java has no warning about Unsafe that can be turned off", otherJava);
        }
    }
}
