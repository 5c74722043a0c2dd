package searchlight.view.window.shell;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file. Tests, which have no system dialogs, give their own. */
public interface FilePicker {
    Optional<Path> toOpen();

    /** A file other than a map or lesson. */
    default Optional<Path> toOpen(String title) {
        return toOpen();
    }

    default Optional<Path> folder(String title) {
        return toOpen();
    }

    /** The file ends in the extension, which has no dot. */
    Optional<Path> toSave(String title, String formatName, String extension);

    /** The same, for a file that is not named after the open document. */
    default Optional<Path> toSave(String title, String formatName, String extension, String suggestedName) {
        return toSave(title, formatName, extension);
    }
}
