package searchlight.view.window.file;

import java.nio.file.Path;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.storage.FileStamp;
import searchlight.view.window.shell.Shell;

/** Reloads the open file when another program changes it, and says when it is deleted. */
final class FileWatcher {
    /** Which document was open, and how its file looked. */
    private record Sighting(int opening, long modified, long length) {}

    private final Shell shell;
    private final FileActions files;
    private @Nullable Sighting last;
    private @Nullable Sighting handled;

    FileWatcher(Shell shell, FileActions files) {
        this.shell = shell;
        this.files = files;
    }

    void check() {
        // A save of our own changes the file before it says so.
        if (shell.fileWork().isBusy()) {
            return;
        }
        Document document = shell.document();
        document.checkFile();
        FileStamp stamp = document.origin().stamp();
        if (stamp == null || stamp.looksCurrent()) {
            handled = null;
            return;
        }
        // A lesson that was built from a map has its own copy of that map, and reloading would drop its scenes.
        if (document.isPreviewing()
                || (document.origin().kind() == DocumentOrigin.Kind.MAP
                        && !document.lesson().isBareMap())) {
            return;
        }
        Path file = stamp.path();
        Sighting now = new Sighting(
                document.openings(), file.toFile().lastModified(), file.toFile().length());
        // An editor that saves by replacing leaves the file missing or empty for a moment.
        boolean settled = now.length > 0 || now.equals(last);
        last = now;
        if (settled && !now.equals(handled)) {
            handled = now;
            respond(file, now);
        }
    }

    private void respond(Path file, Sighting now) {
        if (now.length == 0) {
            shell.banner()
                    .notice(file.getFileName()
                            + " was deleted, moved or emptied. The work is still here: save it to keep it.");
        } else if (shell.document().hasEdits()) {
            Button reload = new Button("Reload, and drop mine");
            reload.setOnAction(event -> files.reload(file));
            shell.banner()
                    .notice(
                            file.getFileName() + " was changed by another program, and you have unsaved changes here.",
                            reload);
        } else {
            files.reload(file);
        }
    }
}
