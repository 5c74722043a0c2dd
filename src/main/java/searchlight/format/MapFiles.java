package searchlight.format;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import searchlight.format.code.SourceCodeReader;
import searchlight.format.graph.GraphReader;
import searchlight.format.image.MazeImageReader;
import searchlight.format.image.RosReader;
import searchlight.format.lesson.LessonReader;
import searchlight.format.movingai.MovingAiReader;
import searchlight.format.movingai.ScenarioReader;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.table.TableReader;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;

/** Opens any file that we can read, deciding by its content. Every failure is an {@link InputException}. */
public final class MapFiles {
    /** Those with the surest signs come first. The last takes any text. */
    private static final List<MapReader> READERS = List.of(
            new MazeImageReader(),
            new LessonReader(),
            new MovingAiReader(),
            new ScenarioReader(null),
            new RosReader(),
            new GraphReader(),
            new SourceCodeReader(),
            new TableReader());

    private MapFiles() {}

    public static OpenedFile open(Path file, ReadOptions options) {
        return Source.naming(file.toString(), () -> read(Source.of(file), options));
    }

    /** A Moving AI scenario whose map is not beside it. */
    public static OpenedFile openScenario(Path scenario, Path map) {
        return Source.naming(
                scenario.toString(),
                () -> new ScenarioReader(map)
                        .read(Source.of(scenario), ReadOptions.DEFAULT)
                        .orElseThrow(() ->
                                new InputException("This is not a Moving AI scenario, which begins \"version 1\".")));
    }

    /** {@code name} begins each error message: a file's name, or such as "The clipboard". */
    public static OpenedFile read(byte[] content, String name, ReadOptions options) {
        return Source.naming(name, () -> read(new Source(content, null), options));
    }

    /** Reads the stream to its end, or to the limit on size. It is left open. */
    public static OpenedFile read(InputStream stream, String name, ReadOptions options) {
        return Source.naming(name, () -> read(Source.of(stream), options));
    }

    private static OpenedFile read(Source source, ReadOptions options) {
        for (MapReader reader : READERS) {
            Optional<OpenedFile> opened = reader.read(source, options);
            if (opened.isPresent()) {
                return opened.get();
            }
        }
        throw new InputException("There is no map in it.");
    }
}
