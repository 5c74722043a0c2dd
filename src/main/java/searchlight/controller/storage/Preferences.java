package searchlight.controller.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.save.AtomicFile;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Course;
import searchlight.model.scene.Scene;

/** Small preferences. They are a convenience, so a file that cannot be read or written just means the defaults. */
public final class Preferences {
    private static final String FILE = "preferences.properties";
    private static final String RECENT = "recent.";
    private static final String FOLDER = "folder";
    private static final String COURSE = "course";
    private static final int MOST_RECENT = 8;

    private final UserFolder folder;
    private final Properties values = new Properties();

    public Preferences(UserFolder folder) {
        this.folder = folder;
        try (InputStream in = Files.newInputStream(folder.path().resolve(FILE))) {
            values.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            values.clear();
        }
        values.setProperty("version", "1");
    }

    public String text(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    public double number(String key, double otherwise) {
        String text = text(key, "");
        return text.matches("\\d{1,6}(\\.\\d+)?") ? Double.parseDouble(text) : otherwise;
    }

    public void put(String key, String value) {
        values.setProperty(key, value);
        store();
    }

    public void rememberCourse(String id) {
        put(COURSE, id);
    }

    /** A scene that has no conventions of its own, under the course that was last chosen. */
    public Scene asNewWork(Scene scene) {
        return Named.find(List.of(Course.values()), text(COURSE, ""))
                .filter(course -> course != Course.NONE)
                .map(scene::under)
                .orElse(scene);
    }

    /** Where the last file was opened, saved or exported, which is where a file dialog begins. Empty at first. */
    public String lastFolder() {
        return text(FOLDER, "");
    }

    public void rememberFolderOf(Path file) {
        put(FOLDER, String.valueOf(file.toAbsolutePath().getParent()));
    }

    /** The newest first. */
    public List<String> recentFiles() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(index -> text(RECENT + index, ""))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public void addRecentFile(Path file) {
        List<String> names = Stream.concat(
                        Stream.of(file.toAbsolutePath().normalize().toString()), recentFiles().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        for (int index = 0; index < names.size(); index++) {
            values.setProperty(RECENT + index, names.get(index));
        }
        rememberFolderOf(file);
    }

    private void store() {
        try {
            AtomicFile.write(folder.prepare(FILE), out -> values.store(out, null));
        } catch (IOException | InputException unwritable) {
            // They still hold until the window closes.
        }
    }
}
