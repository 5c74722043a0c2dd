package searchlight.view.window.file;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.storage.FileStamp;
import searchlight.controller.storage.RecoveryCopy;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Shell;

/** Looks after the open work once a second: copies it for recovery, and reloads its file if another program changed it. */
public final class Autosave {
    private final Shell shell;
    private final Document document;
    private final RecoveryCopy recovery;
    private final FileActions files;
    private final Executor copier;
    private final AtomicReference<Lesson> waiting = new AtomicReference<>();
    private @Nullable Lesson copied;
    private @Nullable DocumentOrigin watched;
    private @Nullable FileStamp stamp;
    private boolean warned;
    private boolean offered;

    private Autosave(Shell shell, FileActions files) {
        this.files = files;
        copier = shell.workers("recovery", 1);
        this.shell = shell;
        document = shell.document();
        recovery = new RecoveryCopy(shell.folder());
    }

    public static void install(Shell shell, FileActions files) {
        Autosave keeper = new Autosave(shell, files);
        Timeline everySecond = new Timeline(new KeyFrame(Duration.seconds(1), event -> {
            keeper.copyUnsavedWork();
            keeper.checkFile();
            keeper.offerLeftovers();
        }));
        everySecond.setCycleCount(Animation.INDEFINITE);
        everySecond.play();
        shell.document().edited().listen(keeper::watchOrigin);
        shell.document().replaced().listen(keeper::watchOrigin);
        shell.onClose(() -> {
            everySecond.stop();
            keeper.finish();
        });
        Platform.runLater(keeper::offerLeftovers);
    }

    private void copyUnsavedWork() {
        Lesson unsaved = document.hasUnsavedWork() ? document.lesson() : null;
        if (!Objects.equals(unsaved, copied)) {
            copied = unsaved;
            waiting.set(unsaved);
            // A large map takes longer to copy than to edit, so a copy that a newer one has overtaken is dropped.
            copier.execute(() -> {
                if (Objects.equals(waiting.get(), unsaved)) {
                    writeCopy();
                }
            });
        }
    }

    /** Returns whether it could. */
    private boolean writeCopy() {
        try {
            synchronized (recovery) {
                Lesson lesson = waiting.get();
                if (lesson == null) {
                    recovery.clear();
                } else {
                    recovery.keep(lesson);
                }
            }
            return true;
        } catch (InputException | OutOfMemoryError failure) {
            Platform.runLater(() ->
                    warnOnce(failure instanceof InputException ? failure.getMessage() : "There is too little memory."));
            return false;
        }
    }

    private void warnOnce(@Nullable String cause) {
        if (!warned) {
            warned = true;
            shell.banner().notice("No copy of your work can be kept against a crash, so save often. " + cause);
        }
    }

    /** The window closes only once the user has saved or given up the work. */
    private void finish() {

        synchronized (recovery) {
            waiting.set(null);
            recovery.clear();
        }
    }

    /** Not before a file given at launch has opened and had its say, which would take the offer away. */
    private void offerLeftovers() {
        if (offered || shell.fileWork().isBusy() || shell.banner().isShowing()) {
            return;
        }
        offered = true;
        recovery.leftBehind().stream().findFirst().ifPresent(copy -> {
            Button restore = new Button("Restore");
            restore.setOnAction(event -> restore(copy));
            Button discard = new Button("Discard");
            discard.setOnAction(event -> RecoveryCopy.discard(copy));
            shell.banner().notice("Searchlight closed last time with work that was not saved.", restore, discard);
        });
    }

    private void restore(Path copy) {
        shell.inBackground(
                "Opening",
                () -> MapFiles.open(copy, ReadOptions.DEFAULT).lesson(),
                lesson -> files.afterAskingToSave(() -> {
                    files.replace(
                            lesson, new DocumentOrigin(DocumentOrigin.Kind.RECOVERED, "Recovered work", null, ""));
                    waiting.set(lesson);
                    copied = lesson;
                    copier.execute(() -> {
                        if (writeCopy()) {
                            RecoveryCopy.discard(copy);
                        }
                    });
                }));
    }

    /** Each opening and each save makes a new origin, even an equal one, and leaves the file as we know it. */
    @SuppressWarnings("ReferenceEquality")
    private void watchOrigin() {
        if (document.origin() != watched) {
            watched = document.origin();
            stamp = watched.file() == null ? null : FileStamp.of(watched.file());
        }
    }

    private void checkFile() {
        Path file = document.origin().file();
        FileStamp now = file == null ? null : FileStamp.of(file);
        // A save of our own changes the file before it says so.
        if (file == null
                || now == null
                || now.equals(stamp)
                || !now.hasContent()
                || shell.fileWork().isBusy()) {
            return;
        }
        stamp = now;
        if (document.hasUnsavedWork()) {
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
