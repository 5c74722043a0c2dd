package searchlight.view.window;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps Java's optimising compiler for searching, reading and drawing until the window is up. Left alone it spends a third of
 * a launch's processor time on the code that loads classes and styles, whose work is over before its faster form is ready.
 *
 * <p>A jar cannot carry options for Java, so this gives the running Java the commands that {@code jcmd} would. The public way
 * to them starts a management server, which costs much of what is saved. The jar's manifest opens the class behind it instead.
 */
final class LaunchCompiling {
    /** The first match counts. A method that is passed over keeps the quick compiler's code, except where it is inlined. */
    private static final String DIRECTIVES = """
            [
              {
                match: [
                  "searchlight/*.*", "com/carrotsearch/*.*", "de/siegmar/*.*", "java/util/regex/*.*",
                  "com/sun/marlin/*.*", "com/sun/prism/*.*", "com/sun/javafx/image/*.*", "com/sun/javafx/css/BitSet$1.*"
                ],
                c2: {Exclude: false}
              },
              {match: "*.*", c2: {Exclude: true}}
            ]
            """;

    private LaunchCompiling() {}

    static void narrow() {
        try {
            Path file = Files.createTempFile("searchlight", ".json");
            try {
                Files.writeString(file, DIRECTIVES);
                tellJava("Compiler.directives_add \"" + file + "\"");
            } finally {
                Files.delete(file);
            }
        } catch (IOException noTemporaryFolder) {
            // The launch is only slower.
        }
    }

    static void widen() {
        tellJava("Compiler.directives_clear");
    }

    private static void tellJava(String command) {
        try {
            // Initialising this class loads the native library.
            Class.forName("com.sun.management.internal.PlatformMBeanProviderImpl");
            Class<?> commands = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
            Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            execute.invoke(instance.invoke(null), command);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError otherJava) {
            // Outside the jar, or on a Java that is not HotSpot, the launch is only slower.
        }
    }
}
