package searchlight.format.save;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import searchlight.format.text.FileFailure;
import searchlight.model.option.InputException;

/** Writes a file so that it is either all new or all as it was. */
public final class AtomicFile {
    private static final int MOST_LINKS = 40;
    /** Pauses that double from the first, for 1.3 s in all. */
    private static final int MOST_RETRIES = 7;

    private static final long FIRST_PAUSE_NANOS = 10_000_000;

    /** Renames a file into its place. */
    @FunctionalInterface
    interface Rename {
        void run() throws IOException;
    }

    /** Writes the content. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Keeps the old file's permissions, and writes through a symbolic link. Whatever the content throws, other than an
     * I/O failure, passes through.
     *
     * @throws InputException if the file cannot be written
     */
    public static void write(Path file, Content content) {
        try {
            Path target = followLinks(file.toAbsolutePath());
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                throw new IOException(Files.isDirectory(target) ? "it is a folder" : "it is not an ordinary file");
            }
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new IOException("it is read-only");
            }
            replace(target, content);
        } catch (IOException failure) {
            throw new InputException(file + " was not saved: " + FileFailure.reason(failure) + ".", failure);
        }
    }

    public static void writeText(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** By hand, since a link's target need not exist yet. */
    static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path target, Content content) throws IOException {
        // Not Files.createTempFile, whose private permissions a new file would keep.
        Path temporary = Files.createFile(target.resolveSibling(".searchlight-" + UUID.randomUUID() + ".tmp"));
        // A long export may be ended by Ctrl+C, or by quitting.
        temporary.toFile().deleteOnExit();
        try {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(temporary))) {
                content.writeTo(out);
            }
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            retrying(
                    () -> Files.move(
                            temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING),
                    LockSupport::parkNanos);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** On Windows a rename fails while a virus scanner or an indexer has either file open, which is only for a moment. */
    static void retrying(Rename rename, LongConsumer pause) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException held) {
                if (retries == MOST_RETRIES || held instanceof NoSuchFileException) {
                    throw held;
                }
                pause.accept(FIRST_PAUSE_NANOS << retries);
            }
        }
    }
}
