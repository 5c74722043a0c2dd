package searchlight.controller.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Where preferences and unsaved work are kept between launches. It is made when first written to. */
public record UserFolder(Path path) {
    /** The place that the system's conventions give, unless SEARCHLIGHT_HOME names another. */
    public static UserFolder standard() {
        Map<String, String> environment = System.getenv();
        String system = System.getProperty("os.name", "");
        String home = System.getProperty("user.home", ".");
        if (environment.containsKey("SEARCHLIGHT_HOME")) {
            return new UserFolder(Path.of(environment.get("SEARCHLIGHT_HOME")));
        }
        if (system.startsWith("Windows")) {
            return new UserFolder(Path.of(environment.getOrDefault("APPDATA", home), "Searchlight"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolder(Path.of(home, "Library", "Application Support", "Searchlight"));
        }
        return new UserFolder(Path.of(environment.getOrDefault("XDG_CONFIG_HOME", home + "/.config"), "searchlight"));
    }

    Path prepare(String name) throws IOException {
        return Files.createDirectories(path).resolve(name);
    }
}
