package searchlight.controller.document;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import searchlight.controller.storage.FileStamp;

/**
 * Where a document came from.
 *
 * @param stamp its file, as it was when read or written
 * @param reading one line on how it was read
 */
public record DocumentOrigin(
        Kind kind, String name, @Nullable FileStamp stamp, String reading) {
    public enum Kind {
        /** Shipped with the app. Moving its markers or changing its rules is play, not work to be saved. */
        EXAMPLE,
        /** New, pasted, or read from a format that keeps only the map. */
        MAP,
        /** A file in our own format, which keeps everything. */
        SAVED,
        /** Brought back after a crash, and unsaved until the user saves it. */
        RECOVERED
    }

    public @Nullable Path file() {
        return stamp == null ? null : stamp.path();
    }

    /** For a scene that comes from here and has no title: a file's name without its extension. */
    String sceneTitle() {
        return equals(untitled()) ? "" : stamp == null ? name : name.replaceFirst("(?<=.)\\.\\w+$", "");
    }

    public static DocumentOrigin example(String name) {
        return new DocumentOrigin(Kind.EXAMPLE, name, null, "");
    }

    public static DocumentOrigin untitled() {
        return new DocumentOrigin(Kind.MAP, "Untitled", null, "");
    }
}
