package searchlight.view.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Loads and verifies the classes that the first window needs, on another core. That is otherwise about a third of the work
 * of the window's thread at launch. The list only saves time: one that is out of date does no harm, and {@code
 * docs/performance.md} says how to make it again.
 */
final class ClassPreloader implements Runnable {
    @Override
    public void run() {
        for (String name : names()) {
            load(name);
        }
    }

    /** In the order in which a launch needs them. */
    static List<String> names() {
        try (InputStream list = requireNonNull(ClassPreloader.class.getResourceAsStream("launch-classes.txt"))) {
            return new String(list.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** Says whether the class exists. It is never initialised here, since that could deadlock with the window's thread. */
    static boolean load(String name) {
        try {
            // Asking for the constructors makes Java verify the class.
            return Class.forName(name, false, ClassPreloader.class.getClassLoader())
                            .getDeclaredConstructors()
                    != null;
        } catch (ClassNotFoundException | LinkageError absent) {
            return false;
        }
    }
}
