package searchlight.view.window;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Whether this jar carries JavaFX's native code for the computer that it is run on. */
final class JavaFxPlatforms {
    private JavaFxPlatforms() {}

    /** Why the window cannot open here, with the cure. Outside the jar, Maven has chosen the right JavaFX. */
    static Optional<String> mismatch() {
        try {
            URL here = requireNonNull(JavaFxPlatforms.class.getResource("JavaFxPlatforms.class"));
            String carried = here.openConnection() instanceof JarURLConnection jar
                    ? jar.getMainAttributes().getValue("JavaFX-Platforms")
                    : null;
            return carried == null
                    ? Optional.empty()
                    : mismatch(carried, System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** {@code carried} lists JavaFX's own names for platforms, such as "linux win mac-aarch64". */
    static Optional<String> mismatch(String carried, String system, String processor) {
        String family = system.startsWith("Windows")
                ? "win"
                : system.startsWith("Mac") ? "mac" : system.toLowerCase(Locale.ROOT);
        String needed = processor.equals("amd64") || processor.equals("x86_64") ? family : family + "-" + processor;
        if (List.of(carried.split(" ")).contains(needed)) {
            return Optional.empty();
        }
        String rebuild = "build the jar on this computer with \"mvn package\"";
        String cure = switch (needed) {
            case "mac" -> "on an Intel Mac " + rebuild + ", or on Apple silicon run it with an Arm (aarch64) Java";
            case "mac-aarch64", "linux", "linux-aarch64" -> rebuild;
            default ->
                family.equals("win")
                        ? "run it with a 64-bit x64 Java"
                        : "use Linux or macOS on x86-64 or 64-bit Arm, or Windows";
        };
        return Optional.of("Searchlight cannot open its window because this jar has no JavaFX for " + system + " on "
                + processor + ": " + cure + ".");
    }
}
