package searchlight.controller.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.save.SaveFormat;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;

/**
 * Keeps a copy of unsaved work, so that it can be offered back after a crash. Each piece of work has its own copy, and
 * holds a lock on a file beside it. The system releases the lock if the program dies, so a copy whose lock is free has
 * been left behind.
 */
public final class RecoveryCopy implements AutoCloseable {
    private static final String PREFIX = "unsaved-";
    private static final String SUFFIX = ".searchlight";

    /** Closing any channel to a file ends this program's lock on it, so our own locks are never tried. */
    private static final Set<String> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final UserFolder folder;
    private final String name = PREFIX + UUID.randomUUID() + SUFFIX;
    private @Nullable FileChannel lock;
    private boolean cleared;

    public RecoveryCopy(UserFolder folder) {
        this.folder = folder;
    }

    /** Throws an {@link InputException} if the copy cannot be written. */
    public synchronized void keep(Lesson lesson) {
        if (cleared) {
            return;
        }
        try {
            Path copy = folder.prepare(name);
            if (lock == null) {
                HELD_HERE.add(name);
                lock = FileChannel.open(lockOf(copy), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            }
            SaveFormat.own().prepare(lesson).saveTo(copy);
        } catch (IOException failure) {
            throw new InputException(folder.path() + " cannot be written to.", failure);
        }
    }

    /** Drops the copy for good, because the work is saved or was given up. */
    public synchronized void clear() {
        cleared = true;
        delete(folder.path().resolve(name));
        close();
    }

    /** The copies that no running window owns, the newest first. */
    public static List<Path> leftBehind(UserFolder folder) {
        try (Stream<Path> files = Files.list(folder.path())) {
            return files.filter(file -> file.getFileName().toString().matches(PREFIX + ".*\\" + SUFFIX))
                    .filter(RecoveryCopy::isAbandoned)
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
        } catch (IOException noFolderYet) {
            return List.of();
        }
    }

    public static void discard(Path copy) {
        delete(copy);
        delete(lockOf(copy));
    }

    /** Lets go of the lock. A copy that was not cleared stays, to be offered next time. */
    @Override
    public synchronized void close() {
        if (lock != null) {
            try {
                lock.close();
            } catch (IOException alreadyGone) {
                // The lock ends with the program anyway.
            }
            lock = null;
            HELD_HERE.remove(name);
            delete(lockOf(folder.path().resolve(name)));
        }
    }

    private static boolean isAbandoned(Path copy) {
        if (HELD_HERE.contains(String.valueOf(copy.getFileName()))) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(lockOf(copy), StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;

        } catch (IOException noLock) {
            return true;
        }
    }

    private static Path lockOf(Path copy) {
        return copy.resolveSibling(copy.getFileName() + ".lock");
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException stuck) {
            // At worst it is offered once more.
        }
    }
}
