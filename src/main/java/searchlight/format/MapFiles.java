package searchlight.format;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import searchlight.model.option.InputException;

/** Opens any file that we can read, deciding by its content. Every failure is an {@link InputException}. */
public final class MapFiles {
    public static final int MOST_BYTES = 64 << 20;

    /** Those with the surest signs come first. The last takes any text. */
    private static final List<MapReader> READERS = List.of(
            new PictureReader(),
            new LessonReader(),
            new MovingAiReader(),
            new ScenarioReader(null),
            new RosReader(),
            new GraphReader(),
            new SourceCodeReader(),
            new TableReader());

    private MapFiles() {}

    public static Opened open(Path file, ReadOptions options) {
        return naming(file.toString(), () -> read(Source.of(file), options));
    }

    /** A Moving AI scenario whose map is not beside it. */
    public static Opened openScenario(Path scenario, Path map) {
        return naming(
                scenario.toString(),
                () -> new ScenarioReader(map)
                        .read(Source.of(scenario), ReadOptions.DEFAULT)
                        .orElseThrow(() ->
                                new InputException("This is not a Moving AI scenario, which begins \"version 1\".")));
    }

    /** {@code name} begins each error message: a file's name, or such as "The clipboard". */
    public static Opened read(byte[] content, String name, ReadOptions options) {
        return naming(name, () -> read(new Source(content, null), options));
    }

    /** Reads the stream to its end, or to the limit on size. It is left open. */
    public static Opened read(InputStream stream, String name, ReadOptions options) {
        return naming(name, () -> read(Source.of(stream), options));
    }

    private static Opened read(Source source, ReadOptions options) {
        for (MapReader reader : READERS) {
            Optional<Opened> opened = reader.read(source, options);
            if (opened.isPresent()) {
                return opened.get();
            }
        }
        throw new InputException("There is no map in it.");
    }

    static <T> T naming(String name, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException problem) {
            throw new InputException(name + ": " + problem.getMessage(), problem);
        } catch (OutOfMemoryError full) {
            throw new InputException(
                    name + ": There is not enough memory to read it. Give Java more, as in java -Xmx1g.", full);
        }
    }
}
