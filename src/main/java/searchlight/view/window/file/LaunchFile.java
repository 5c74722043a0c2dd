package searchlight.view.window.file;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import searchlight.view.window.shell.Workers;

/** A file named at launch. It is read on another core while the toolkit starts, so that the window can open on it. */
public final class LaunchFile {
    /** After this the window opens without it, and shows that the file is on its way. */
    private static final long PATIENCE_MILLIS = 1000;

    private final Path path;
    private final CompletableFuture<FileActions.Stamped> reading;

    /** Begins to read. */
    public LaunchFile(Path path) {
        this.path = path;
        reading =
                CompletableFuture.supplyAsync(() -> FileActions.read(path), task -> Workers.start("launch file", task));
    }

    /** Waits a little for the reading, and says whether it has ended with neither a question nor an error. */
    public boolean isReadySoon() {
        return reading.thenApply(read -> read.reading().settled().isPresent())
                .exceptionally(failure -> false)
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    /** Whether it has been read, with neither a question nor an error. */
    boolean isReady() {
        return reading.isDone()
                && !reading.isCompletedExceptionally()
                && await().reading().settled().isPresent();
    }

    /** Waits for the reading, and throws whatever it threw. */
    FileActions.Stamped await() {
        try {
            return reading.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException thrown ? thrown : failure;
        }
    }
}
