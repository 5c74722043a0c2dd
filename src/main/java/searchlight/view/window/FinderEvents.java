package searchlight.view.window;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * On macOS a double-clicked file arrives as an event, not as an argument. JavaFX has no public way to hear it, so this
 * stands in for the handler of its window system. That sends on any file that came before the window was ready.
 */
final class FinderEvents extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final Set<String> arguments;
    private final Consumer<Path> open;

    private FinderEvents(Application.EventHandler toolkit, List<String> arguments, Consumer<Path> open) {
        this.toolkit = toolkit;
        this.arguments = new HashSet<>(arguments);
        this.open = open;
    }

    /** Call it on the window's thread. {@code arguments} are the files that are already being opened. */
    static void listen(List<String> arguments, Consumer<Path> open) {
        Application application = Application.GetApplication();
        application.setEventHandler(new FinderEvents(application.getEventHandler(), arguments, open));
    }

    /** macOS also announces the words of the command line as files, the jar's name among them. */
    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        Stream.of(files)
                .filter(file -> !arguments.remove(file) && !file.endsWith(".jar"))
                .map(Path::of)
                .filter(Files::isRegularFile)
                .forEach(open);
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        toolkit.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return toolkit.handleThemeChanged(theme);
    }
}
