package searchlight.view.window.file;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.storage.RecoveryCopy;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Shell;

/** Copies the document once a second while it is unsaved, and offers back the copies that a crash left behind. */
public final class Autosave {
    private static final DocumentOrigin RECOVERED =
            new DocumentOrigin(DocumentOrigin.Kind.RECOVERED, "Recovered work", null, "");

    private final Shell shell;
    private final FileActions files;
    private final Document document;
    private final BackgroundRunner copier;
    /** Those not yet offered. There are several after several crashes, or if an earlier release crashed. */
    private final Deque<Path> leftovers;

    private RecoveryCopy copy;
    private @Nullable Lesson copied;
    private boolean warned;

    private Autosave(Shell shell, FileActions files) {
        this.shell = shell;
        this.files = files;
        document = shell.document();
        copier = new BackgroundRunner("copy", shell.workers("recovery", 1), Platform::runLater, 1);
        copy = new RecoveryCopy(shell.folder());
        leftovers = new ArrayDeque<>(RecoveryCopy.leftBehind(shell.folder()));
    }

    public static void install(Shell shell, FileActions files) {
        Autosave autosave = new Autosave(shell, files);
        FileWatcher watcher = new FileWatcher(shell, files);
        Timeline everySecond = new Timeline(new KeyFrame(Duration.seconds(1), event -> {
            watcher.check();
            // A large map takes longer to copy than to edit, so copies must not pile up.
            if (!autosave.copier.isBusy()) {
                autosave.followDocument();
            }
            autosave.offerNextLeftover();
        }));
        everySecond.setCycleCount(Animation.INDEFINITE);
        everySecond.play();
        shell.onClose(() -> {
            everySecond.stop();
            // The window closes only once the user has saved the work or given it up.
            autosave.copy.clear();
        });
        Platform.runLater(autosave::offerNextLeftover);
    }

    private void followDocument() {
        if (document.hasUnsavedWork()) {
            if (!document.keptLesson().equals(copied)) {
                writeCopy(() -> {});
            }
        } else if (copied != null) {
            copy.clear();
            copy = new RecoveryCopy(shell.folder());
            copied = null;
        }
    }

    private void writeCopy(Runnable then) {
        Lesson lesson = document.keptLesson();
        RecoveryCopy target = copy;
        copied = lesson;
        copier.queue(
                "Copying",
                () -> {
                    target.keep(lesson);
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

    /**
     * Waits until a file named at launch is open and its notice has gone, since either would hide the offer, and never
     * interrupts a talk. A copy that gets no answer stays, and is offered at the next launch.
     */
    private void offerNextLeftover() {
        if (leftovers.isEmpty()
                || shell.fileWork().isBusy()
                || shell.banner().isShowing()
                || shell.appearance().isPresenting()) {
            return;
        }
        Path leftover = leftovers.remove();
        shell.fileWork()
                .queue(
                        "Opening",
                        () -> MapFiles.open(leftover, ReadOptions.DEFAULT).lesson(),
                        lesson -> offer(leftover, lesson),
                        cause -> shell.banner()
                                .notice(
                                        "A copy of unsaved work was left behind, but cannot be opened. " + cause,
                                        discardButton(leftover)));
    }

    private static Button discardButton(Path leftover) {
        Button discard = new Button("Discard");
        discard.setOnAction(event -> RecoveryCopy.discard(leftover));
        return discard;
    }

    private void offer(Path leftover, Lesson lesson) {
        Button restore = new Button("Restore");
        // The old copy goes only once the work is safe in the new one.
        restore.setOnAction(event -> shell.attempt(() -> files.place(
                lesson, RECOVERED, Placement.REPLACE, () -> writeCopy(() -> RecoveryCopy.discard(leftover)))));
        String time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(Instant.ofEpochMilli(leftover.toFile().lastModified()).atZone(ZoneId.systemDefault()));
        shell.banner()
                .notice(
                        "Searchlight closed with work that was not saved: " + describe(lesson) + ", from " + time + "."
                                + (leftovers.isEmpty() ? "" : " More follows."),
                        restore,
                        discardButton(leftover));
    }

    private static String describe(Lesson lesson) {
        String title = lesson.title().isEmpty() ? lesson.scenes().get(0).title() : lesson.title();
        String content = lesson.scenes().size() > 1
                ? Words.count(lesson.scenes().size(), "scene")
                : lesson.scenes().get(0).puzzle().summary();
        return title.isEmpty() ? content : Words.quote(title) + " (" + content + ")";
    }
}
