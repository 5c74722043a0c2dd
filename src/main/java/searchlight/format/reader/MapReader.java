package searchlight.format.reader;

import java.util.Optional;
import searchlight.format.text.Source;

/** One family of files. {@code MapFiles} lists them all. */
public interface MapReader {
    /**
     * Empty if the content is not of this family.
     *
     * @throws InputException if it is, but cannot be read
     */
    Optional<OpenedFile> read(Source source, ReadOptions options);
}
