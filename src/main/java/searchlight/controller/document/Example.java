package searchlight.controller.document;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.Choice;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/**
 * A map or lesson from {@code sample-maps}, which ships inside the jar.
 *
 * @param teaches one line for the gallery
 * @param layers those to switch on, for a file whose format cannot say
 */
public record Example(Choice kind, String title, String teaches, String file, Set<Layer> layers) {
    public Example(Choice kind, String title, String teaches, String file) {
        this(kind, title, teaches, file, Set.of());
    }

    public Lesson lesson() {
        try (InputStream in =
                requireNonNull(Example.class.getResourceAsStream("/searchlight/sample-maps/" + file), file)) {
            Lesson lesson = MapFiles.read(in, file, ReadOptions.DEFAULT).lesson();
            Scene scene = lesson.scenes().get(0);
            for (Layer layer : layers) {
                scene = scene.withDisplay(scene.display().with(layer, true));
            }
            return lesson.withScene(0, scene);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
