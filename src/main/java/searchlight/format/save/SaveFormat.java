package searchlight.format.save;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;

/** One way to save. Only our own holds everything; the others hold the map of a lesson's first scene. */
public abstract class SaveFormat {
    private final String extension;
    private final String label;

    SaveFormat(String extension, String label) {
        this.extension = extension;
        this.label = label;
    }

    public static SaveFormat own() {
        return all().get(0);
    }

    /** Our own comes first. */
    public static List<SaveFormat> all() {
        return Listed.ALL;
    }

    public String label() {
        return label;
    }

    /** With no dot. */
    public String extension() {
        return extension;
    }

    public abstract boolean canHold(Lesson lesson);

    /** A file's content, in UTF-8, that is ready to be saved. */
    public static final class Prepared {
        private final byte[] content;
        private final List<String> losses;

        Prepared(String text, List<String> losses) {
            content = text.getBytes(StandardCharsets.UTF_8);
            this.losses = List.copyOf(losses);
            if (content.length > Source.MOST_BYTES) {
                throw new InputException("The file would be larger than 64 MB, which is too large to open again.");
            }
        }

        byte[] content() {
            return content;
        }

        /** A sentence for each thing that would be missing when the file is opened again. */
        public List<String> losses() {
            return losses;
        }

        /** Writes the file atomically. */
        public void saveTo(Path file) {
            AtomicFile.write(file, out -> out.write(content));
        }
    }

    /** Takes seconds on the largest maps. Refuses what could not be opened again. */
    public abstract Prepared prepare(Lesson lesson);

    /**
     * Whether the file holds nothing that this format would not write again. A bare maze does. A program with a maze in it
     * does not, and saving the map over it would destroy the rest.
     */
    public boolean holdsAllOf(Path file) {
        try {
            Lesson held = MapFiles.open(file, ReadOptions.DEFAULT).lesson();
            return new Source(write(held), null).text().filledLines().count()
                    >= Source.of(file).text().filledLines().count();
        } catch (InputException notOurs) {
            return false;
        }
    }

    public byte[] write(Lesson lesson) {
        return prepare(lesson).content();
    }

    @Override
    public String toString() {
        return label;
    }

    /** The list has a class of its own, so that loading SaveFormat does not depend on loading its subclasses. */
    private static final class Listed {
        static final List<SaveFormat> ALL = List.of(
                new LessonFormat(), new PlainTextFormat(), new CsvFormat(), new PythonFormat(), new MovingAiFormat());
    }
}
