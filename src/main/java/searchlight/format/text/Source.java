package searchlight.format.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;

/** The bytes being read, and the file that they came from, if any. */
public final class Source {
    public static final int MOST_BYTES = 64 << 20;

    private final byte[] bytes;
    private final @Nullable Path file;
    private final List<Path> companions = new ArrayList<>();
    private @Nullable SourceText text;

    public Source(byte[] bytes, @Nullable Path file) {
        checkSize(bytes.length);
        this.bytes = bytes;
        this.file = file;
    }

    public static Source of(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException("This is a folder. Choose a file in it.");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            if (!Files.isRegularFile(file)) {
                return of(stream);
            }
            long size = Files.size(file);
            checkSize(size);
            byte[] bytes = new byte[(int) size];
            int count = new BufferedInputStream(stream).readNBytes(bytes, 0, bytes.length);
            return new Source(count == size ? bytes : Arrays.copyOf(bytes, count), file);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    public static Source of(InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(MOST_BYTES);
            checkSize(bytes.length == MOST_BYTES && stream.read() >= 0 ? Long.MAX_VALUE : bytes.length);
            return new Source(bytes, null);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private static InputException unreadable(IOException failure) {
        return new InputException("It cannot be read: " + FileFailure.reason(failure) + ".", failure);
    }

    private static void checkSize(long size) {
        if (size > MOST_BYTES) {
            throw new InputException("It is larger than 64 MB, the limit for a file.");
        }
    }

    public byte[] bytes() {
        return bytes;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** The first of these names that is an ordinary file, looking from this one's folder. */
    public Optional<Path> beside(List<String> names) {
        Optional<Path> found = file().stream()
                .flatMap(own -> names.stream().flatMap(name -> sibling(own, name).stream()))
                .filter(Files::isRegularFile)
                .findFirst();
        found.ifPresent(companions::add);
        return found;
    }

    /** Its own file, and those found {@link #beside} it, such as a ROS map's image. */
    public List<Path> files() {
        return Stream.concat(file().stream(), companions.stream()).toList();
    }

    private static Optional<Path> sibling(Path own, String name) {
        try {
            // Merely looking for a name such as //host/share would make Windows contact that host.
            return name.matches("[/\\\\]{2}.*") ? Optional.empty() : Optional.of(own.resolveSibling(name));
        } catch (InvalidPathException invalid) {
            return Optional.empty();
        }
    }

    /** Whether the bytes begin with these Latin-1 characters. */
    public boolean startsWith(String magic) {
        return new String(bytes, 0, Math.min(bytes.length, magic.length()), StandardCharsets.ISO_8859_1).equals(magic);
    }

    public SourceText text() {
        if (text == null) {
            String decoded = Decoding.decode(bytes);
            SourceText read = new SourceText(decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded);
            if (decoded.indexOf('\0') >= 0) {
                throw read.error(
                        read.content().indexOf('\0'),
                        "There is a NUL byte here, so this is neither text nor an .xlsx workbook nor a PNG, GIF, BMP, JPEG or PGM image.");
            }
            text = read;
        }
        return text;
    }

    /** Runs a reading, and puts the name of what is read before any refusal. */
    public static <T> T naming(String name, Supplier<T> reading) {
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
