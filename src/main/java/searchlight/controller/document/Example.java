package searchlight.controller.document;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.Choice;
import searchlight.model.scene.Display;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/**
 * A map or lesson from {@code sample-maps}, which ships inside the jar.
 *
 * @param teaches one line for the gallery
 * @param look how to draw it, for a file whose format cannot say
 */
public record Example(Choice kind, String title, String teaches, String file, UnaryOperator<Display> look) {
    public Example(Choice kind, String title, String teaches, String file) {
        this(kind, title, teaches, file, UnaryOperator.identity());
    }

    /** Its first scene. */
    public Scene scene() {
        return lesson().scenes().get(0);
    }

    public Lesson lesson() {
        try (InputStream in =
                requireNonNull(Example.class.getResourceAsStream("/searchlight/sample-maps/" + file), file)) {
            Lesson lesson = MapFiles.read(in, file, ReadOptions.DEFAULT).lesson();
            Scene scene = lesson.scenes().get(0);
            return lesson.withScene(0, scene.withDisplay(look.apply(scene.display())));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
