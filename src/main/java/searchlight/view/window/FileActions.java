package searchlight.view.window;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Document;
import searchlight.controller.Example;
import searchlight.controller.Examples;
import searchlight.controller.Origin;
import searchlight.format.MapFiles;
import searchlight.format.Opened;
import searchlight.format.ReadOptions;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;

/** Opening things in the window. Reading happens in the background, and the open work stays until the new is ready. */
public final class FileActions {
    /** A file or the clipboard, with what is needed to read it again in another way. */
    record Reading(Function<ReadOptions, Opened> source, ReadOptions options, Opened opened) {}

    private final Shell shell;
    private final Document document;
    private final Saving saving;
    private final ExecutorService background =
            Executors.newSingleThreadExecutor(task -> MainWindow.daemon(task, "files"));
    private final Map<Choice, Document.Snapshot> parked = new HashMap<>();
    private @Nullable Reading reading;
    private int jobs;

    FileActions(Shell shell) {
        this.shell = shell;
        document = shell.document();
        saving = new Saving(shell);
        shell.onClose(background::shutdown);
    }

    Saving saving() {
        return saving;
    }

    boolean isBusy() {
        return jobs > 0;
    }

    /** Does slow file work off the window's thread, then hands its result back. A refusal goes to the banner. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        jobs++;
        shell.refreshSoon();
        background.execute(() -> {
            Runnable outcome = outcomeOf(work, then);
            Platform.runLater(() -> {
                jobs--;
                shell.attempt(outcome);
            });
        });
    }

    private <T> Runnable outcomeOf(Supplier<T> work, Consumer<T> then) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (RuntimeException | OutOfMemoryError failure) {
            return () -> shell.banner().fault(failure);
        }
    }

    /** Goes on once there is no unsaved work, or the user has saved it or given it up. */
    public void afterAskingToSave(Runnable next) {
        saving.afterAsking(next);
    }

    public void open(Path file) {
        open(String.valueOf(file.getFileName()), file, options -> MapFiles.open(file, options));
    }

    public void open(Example example) {
        afterAskingToSave(() -> replace(example.lesson(), Origin.example(example.title()), null));
    }

    void openText(String text, String name) {
        byte[] content = text.getBytes(StandardCharsets.UTF_8);
        open("Pasted map", null, options -> MapFiles.read(content, name, options));
    }

    void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            open(clipboard.getFiles().get(0).toPath());
        } else if (clipboard.hasString()) {
            openText(clipboard.getString(), "The clipboard");
        } else {
            throw new InputException(
                    "The clipboard holds no text or file. Copy a map, or cells from a spreadsheet, then paste.");
        }
    }

    /** Goes to the problem of that kind that was last on show, or to its first example. */
    void switchTo(Choice kind) {
        if (kind.equals(document.scene().puzzle().kind())) {
            return;
        }
        shell.refreshSoon();
        afterAskingToSave(() -> {
            Document.Snapshot earlier = parked.remove(kind);
            if (earlier == null) {
                Example example = Examples.firstOf(kind);
                replace(example.lesson(), Origin.example(example.title()), null);
            } else {
                park();
                reading = null;
                document.restore(earlier);
            }
        });
    }

    private void open(String name, @Nullable Path file, Function<ReadOptions, Opened> source) {
        inBackground(
                () -> source.apply(ReadOptions.DEFAULT),
                opened -> afterAskingToSave(() -> {
                    show(new Reading(source, ReadOptions.DEFAULT, opened), name, file);
                    if (file != null) {
                        shell.memory().addRecentFile(file);
                    }
                    if (!opened.doubts().isEmpty()) {
                        Button change = new Button("Change…");
                        change.setOnAction(event -> showReading(shell.picture()));
                        shell.banner()
                                .notice(
                                        String.join(" ", opened.doubts()),
                                        hasReading() ? new Button[] {change} : new Button[0]);
                    } else if (!opened.queries().isEmpty()
                            || !opened.gridNames().isEmpty()) {
                        Button choose = new Button("Choose…");
                        choose.setOnAction(event -> showReading(shell.picture()));
                        String held = opened.queries().isEmpty()
                                ? opened.gridNames().size() + " grids"
                                : Words.number(opened.queries().size()) + " queries";
                        shell.banner().notice("This file holds " + held + ", and the first is on show.", choose);
                    }
                }));
    }

    void show(Reading read, String name, @Nullable Path file) {
        Opened opened = read.opened();
        Origin.Kind kind = opened.isOwnFormat() && file != null ? Origin.Kind.SAVED : Origin.Kind.MAP;
        replace(opened.lesson(), new Origin(kind, name, file, opened.summary()), read);
    }

    void replace(Lesson lesson, Origin origin, @Nullable Reading read) {
        park();
        reading = read;
        document.open(lesson, origin);
    }

    /** Reads the open file again, keeping the scene on show and, for a bare map, how it is searched and drawn. */
    void reload(Path file) {
        Origin before = document.origin();
        ReadOptions options = reading == null ? ReadOptions.DEFAULT : reading.options();
        Lesson unedited = document.lesson();
        inBackground(() -> MapFiles.open(file, options), opened -> {
            if (!document.origin().equals(before) || !document.lesson().equals(unedited)) {
                return;
            }
            Lesson lesson = opened.isOwnFormat()
                    ? opened.lesson()
                    : Lesson.of(document.scene()
                            .withPuzzle(opened.lesson().scenes().get(0).puzzle()));
            int index = Math.min(document.sceneIndex(), lesson.scenes().size() - 1);
            reading = new Reading(other -> MapFiles.open(file, other), options, opened);
            Origin.Kind kind = opened.isOwnFormat() ? Origin.Kind.SAVED : Origin.Kind.MAP;
            document.restore(new Document.Snapshot(
                    lesson, index, lesson, new Origin(kind, before.name(), file, opened.summary())));
        });
    }

    /** Whether the open file could be read in another way. */
    boolean hasReading() {
        return reading != null
                && document.origin().kind() == Origin.Kind.MAP
                && !(reading.opened().symbols().isEmpty()
                        && reading.opened().queries().isEmpty());
    }

    void showReading(Node owner) {
        if (reading != null && hasReading()) {
            new ReadingPanel(shell, reading).show(owner);
        }
    }

    /** Work that the user gave up is not kept. */
    private void park() {
        if (!document.hasUnsavedWork()) {
            parked.put(document.scene().puzzle().kind(), document.snapshot());
        }
    }
}
