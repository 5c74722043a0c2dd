package searchlight.view.window.file;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.util.Duration;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.OpenWork;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.storage.RecoveryCopy;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Shell;

/** Copies all unsaved work once a second, and offers back the copies that a crash left behind. */
public final class Autosave {
    private final Shell shell;
    private final Document document;
    private final BackgroundRunner copier;
    private final Map<OpenWork, RecoveryCopy> copies = new HashMap<>();
    private final Map<OpenWork, Lesson> copied = new HashMap<>();
    private boolean warned;
    private boolean offered;

    private Autosave(Shell shell) {
        this.shell = shell;
        document = shell.document();
        copier = new BackgroundRunner("copy", shell.workers("recovery", 1), Platform::runLater, 1);
    }

    public static void install(Shell shell, FileActions files) {
        Autosave autosave = new Autosave(shell);
        FileWatcher watcher = new FileWatcher(shell, files);
        Timeline everySecond = new Timeline(new KeyFrame(Duration.seconds(1), event -> {
            watcher.check();
            // A large map takes longer to copy than to edit, so copies must not pile up.
            if (!autosave.copier.isBusy()) {
                autosave.copyUnsavedWork();
            }
            autosave.offerLeftovers();
        }));
        everySecond.setCycleCount(Animation.INDEFINITE);
        everySecond.play();
        shell.onClose(() -> {
            everySecond.stop();
            // The window closes only once the user has saved or given up all the work.
            autosave.copies.values().forEach(RecoveryCopy::clear);
        });
        Platform.runLater(autosave::offerLeftovers);
    }

    private void copyUnsavedWork() {
        List<OpenWork> unsaved = document.unsaved();
        for (OpenWork work : List.copyOf(copies.keySet())) {
            if (!unsaved.contains(work)) {
                requireNonNull(copies.remove(work)).clear();
                copied.remove(work);
            }
        }
        unsaved.stream().filter(work -> !work.lesson().equals(copied.get(work))).forEach(work -> copy(work, () -> {}));
    }

    private void copy(OpenWork work, Runnable then) {
        Lesson lesson = work.lesson();
        RecoveryCopy copy = copies.computeIfAbsent(work, any -> new RecoveryCopy(shell.folder()));
        copied.put(work, lesson);
        copier.queue(
                "Copying",
                () -> {
                    copy.keep(lesson);
                    return then;
                },
                Runnable::run,
                this::warnOnce);
    }

    private void warnOnce(String cause) {
        if (!warned) {
            warned = true;
            shell.banner().notice("No copy of your work can be kept against a crash, so save often. " + cause);
        }
    }

    /** Waits until a file named at launch is open and its notice has gone, since either would hide the offer. */
    private void offerLeftovers() {
        if (offered || shell.fileWork().isBusy() || shell.banner().isShowing()) {
            return;
        }
        offered = true;
        List<Path> leftovers = RecoveryCopy.leftBehind(shell.folder());
        if (!leftovers.isEmpty()) {
            Button restore = new Button("Restore");
            restore.setOnAction(event -> leftovers.forEach(this::restore));
            Button discard = new Button("Discard");
            discard.setOnAction(event -> leftovers.forEach(RecoveryCopy::discard));
            shell.banner().notice("Searchlight closed last time with work that was not saved.", restore, discard);
        }
    }

    private void restore(Path leftover) {
        shell.inBackground(
                "Opening", () -> MapFiles.open(leftover, ReadOptions.DEFAULT).lesson(), lesson -> {
                    document.openBeside(
                            lesson, new DocumentOrigin(DocumentOrigin.Kind.RECOVERED, "Recovered work", null, ""));
                    copy(document.work(), () -> RecoveryCopy.discard(leftover));
                });
    }
}
