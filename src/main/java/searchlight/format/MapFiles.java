package searchlight.format;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import searchlight.format.graph.exchange.BerkeleyReader;
import searchlight.format.graph.exchange.DimacsReader;
import searchlight.format.graph.exchange.DotReader;
import searchlight.format.graph.exchange.GraphMlReader;
import searchlight.format.image.MazeImageReader;
import searchlight.format.image.RosReader;
import searchlight.format.lesson.LessonReader;
import searchlight.format.reader.Account;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.RefusedReading;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Opens any file that we can read, deciding by its content. Every failure is an {@link InputException}. */
public final class MapFiles {
    /** Those with the surest signs come first. The last decides about any other text. */
    private static final List<MapReader> READERS = List.of(
            new MazeImageReader(),
            new WorkbookReader(),
            new LessonReader(),
            new MovingAiReader(),
            new ScenarioReader(null),
            new DotReader(),
            new GraphMlReader(),
            new DimacsReader(),
            new BerkeleyReader(),
            new NotebookReader(),
            new RosReader(),
            new TextReader());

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

    /** How the source is read with these options, whether or not that gives a problem. It never refuses. */
    public static Preview preview(Source source, ReadOptions options) {
        try {
            OpenedFile opened = provisional(source, options);
            Account account = opened.account();
            return new Preview(
                    account.hasText() ? account : account.withText(textOf(source), options.skipped()),
                    opened,
                    account.questions().stream().findFirst().orElse(null),
                    null);
        } catch (InputException refusal) {
            FileQuestion question = FileQuestion.in(refusal).orElse(null);
            Account account = RefusedReading.accountOf(refusal);
            return new Preview(
                    account.hasText() ? account : account.withText(textOf(source), options.skipped()),
                    null,
                    question,
                    question == null ? refusal.getMessage() : null);
        }
    }

    /** An image or a workbook has none. */
    private static SourceText textOf(Source source) {
        try {
            return source.text();
        } catch (InputException notText) {
            return new SourceText("");
        }
    }

    private static OpenedFile read(Source source, ReadOptions options) {
        OpenedFile opened = provisional(source, options);
        List<FileQuestion> questions = opened.account().questions();
        if (!questions.isEmpty()) {
            throw questions.get(0).refusal();
        }
        return opened;
    }

    /** The reading as it stands, though it may have questions. */
    private static OpenedFile provisional(Source source, ReadOptions options) {
        OpenedFile opened = READERS.stream()
                .flatMap(reader -> reader.read(source, options).stream())
                .findFirst()
                .orElseThrow();
        MapKind asked = options.kind();
        if (asked != null && asked != opened.kind() && !opened.isOwnFormat()) {
            throw new InputException(
                    "It holds a " + opened.kind().id() + ", which cannot be read as a " + asked.id() + ".");
        }
        return opened.withFiles(source.files());
    }
}
