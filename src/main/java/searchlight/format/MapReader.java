package searchlight.format;

import java.util.Optional;

/** One family of files. {@link MapFiles} lists them all. */
interface MapReader {
    /**
     * Empty if the content is not of this family.
     *
     * @throws InputException if it is, but cannot be read
     */
    Optional<Opened> read(Source source, ReadOptions options);
}
