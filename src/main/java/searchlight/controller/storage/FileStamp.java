package searchlight.controller.storage;

import java.io.File;
import java.nio.file.Path;

/** Enough about a file to tell that another program has changed it. */
public record FileStamp(long modified, long length) {
    public static FileStamp of(Path path) {
        File file = path.toFile();
        return new FileStamp(file.lastModified(), file.length());
    }

    /** An editor that saves by replacing leaves the file missing or empty for a moment. */
    public boolean hasContent() {
        return length > 0;
    }
}
