package searchlight.controller.support;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Tells Java's optimising compiler where to spend its time. In work that lasts seconds it can use more of the processor than
 * the work does, on code whose faster form is ready too late.
 *
 * <p>A jar cannot carry options for Java, so this gives the running Java the commands that {@code jcmd} would. The public way
 * to them starts a management server, which costs much of what is saved. The jar's manifest opens the class behind it instead.
 */
public final class OptimisingCompiler {
    private OptimisingCompiler() {}

    /**
     * Optimises only the classes whose names begin with one of these, such as "java/util/regex/". Any other method keeps
     * the quick compiler's code, except where it is inlined.
     */
    public static void keepFor(List<String> prefixes) {
        String matches = prefixes.stream().map(prefix -> '"' + prefix + "*.*\"").collect(Collectors.joining(","));
        String directives = "[{match: [" + matches + "], c2: {Exclude: false}}, {match: \"*.*\", c2: {Exclude: true}}]";
        try {
            Path file = Files.createTempFile("searchlight", ".json");
            try {
                Files.writeString(file, directives);
                tellJava("Compiler.directives_add \"" + file + "\"");
            } finally {
                Files.delete(file);
            }
        } catch (IOException noTemporaryFolder) {
            // The work is only slower.
        }
    }

    /** Undoes {@link #keepFor}, but for the methods that it has already passed over. */
    public static void useEverywhere() {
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
            // Outside the jar, or on a Java that is not HotSpot, the work is only slower.
        }
    }
}
