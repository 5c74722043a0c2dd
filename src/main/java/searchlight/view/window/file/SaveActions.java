package searchlight.view.window.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.storage.FileStamp;
import searchlight.format.save.InputFiles;
import searchlight.format.save.SaveFormat;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Saving, and asking before work is dropped. Plain Save only ever overwrites a file in our own format. */
final class SaveActions {
    private static final String ACTIVITY = "Saving";
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
    private static final ButtonType ADD = new ButtonType("Add to lesson", ButtonBar.ButtonData.LEFT);
    private static final ButtonType KEEP_BOTH = new ButtonType("Save mine as…", ButtonBar.ButtonData.YES);
    private static final ButtonType OVERWRITE = new ButtonType("Replace it with mine", ButtonBar.ButtonData.LEFT);
    private static final ButtonType RELOAD = new ButtonType("Use the file's", ButtonBar.ButtonData.LEFT);
    private static final ButtonType SAVE_ANYWAY = new ButtonType("Save anyway", ButtonBar.ButtonData.OK_DONE);

    /**
     * One request to save, with its text ready.
     *
     * @param opening which document it is of, as in {@link Document#openings}
     * @param isCopy whether the file will lack something, so that the document does not count as saved
     */
    private record Save(
            int opening,
            Lesson lesson,
            SaveFormat format,
            SaveFormat.Prepared prepared,
            boolean isCopy,
            Path file,
            Runnable then) {
        FileStamp write() {
            prepared.saveTo(file);
            return FileStamp.of(file);
        }
    }

    private final Shell shell;
    private final Document document;
    private final Consumer<Path> reload;
    private boolean asking;

    SaveActions(Shell shell, Consumer<Path> reload) {
        this.reload = reload;
        this.shell = shell;
        document = shell.document();
    }

    /** Goes on once there is no unsaved work, or the user has saved it or given it up. It asks at most once. */
    void afterAsking(Runnable next) {
        afterAsking(next, null);
    }

    /** {@code adding} is offered as the way to keep the open work and have the new scenes as well. */
    void afterAsking(Runnable next, @Nullable Runnable adding) {
        if (isSaving()) {
            // Neither quitting nor opening may overtake a save, and there may be nothing to ask once it is done.
            shell.inBackground("Waiting", () -> next, then -> afterAsking(then, adding));
            return;
        }
        document.checkFile();
        if (!document.hasUnsavedWork()) {
            next.run();
        } else if (!asking) {
            ask(next, adding);
        }
    }

    private void ask(Runnable next, @Nullable Runnable adding) {
        asking = true;
        Dialogs.ask(
                shell,
                "Unsaved work",
                document.saveQuestion()
                        + (adding == null ? "" : "\n\nOr add what you are opening to this lesson, and keep both."),
                answer -> {
                    asking = false;
                    if (answer.equals(SAVE)) {
                        // The question was about the lesson, so a preview stays out of the file.
                        document.closePreview();
                        save(() -> afterAsking(next));
                    } else if (answer.equals(DISCARD)) {
                        next.run();
                    } else if (answer.equals(ADD) && adding != null) {
                        adding.run();
                    }
                },
                adding == null
                        ? new ButtonType[] {SAVE, DISCARD, ButtonType.CANCEL}
                        : new ButtonType[] {ADD, SAVE, DISCARD, ButtonType.CANCEL});
    }

    private boolean isSaving() {
        return shell.fileWork().activities().contains(ACTIVITY);
    }

    /** {@code then} runs only if the file was written. */
    void save(Runnable then) {
        Path file = document.origin().file();
        if (document.origin().kind() == DocumentOrigin.Kind.SAVED && file != null) {
            saveTo(file, SaveFormat.own(), then);
        } else {
            saveAs(SaveFormat.own(), then);
        }
    }

    void saveAs(SaveFormat format, Runnable then) {
        shell.chooser()
                .toSave("Save as " + format.label(), format.label(), format.extension())
                .ifPresent(file -> saveTo(file, format, then));
    }

    /**
     * What is on show is what is saved: a preview joins the lesson, and a format that holds one map gets the scene on show.
     * The user may go on working meanwhile, so what counts as saved is the work as it was when they asked.
     */
    private void saveTo(Path file, SaveFormat format, Runnable then) {
        boolean whole = format.equals(SaveFormat.own());
        if (whole) {
            document.keepPreview();
        }
        int opening = document.openings();
        boolean oneOfSeveral = !whole && document.lesson().scenes().size() > 1;
        Lesson lesson = oneOfSeveral ? Lesson.of(document.scene()) : document.lesson();
        shell.inBackground(ACTIVITY, () -> prepare(lesson, format, file), prepared -> {
            Save save = new Save(
                    opening,
                    lesson,
                    format,
                    prepared,
                    oneOfSeveral || !prepared.losses().isEmpty(),
                    file,
                    then);
            if (prepared.losses().isEmpty()) {
                writeUnlessChanged(save);
            } else {
                offerCopy(save);
            }
        });
    }

    private SaveFormat.Prepared prepare(Lesson lesson, SaveFormat format, Path file) {
        if (!format.equals(SaveFormat.own()) && shell.inputs().contains(file) && !format.holdsAllOf(file)) {
            throw new InputException(
                    file + " holds more than its map, and saving there would destroy the rest. Choose another name.");
        }
        return format.prepare(lesson);
    }

    private void offerCopy(Save save) {
        Dialogs.ask(
                shell,
                "Save as " + save.format.label(),
                String.join("\n", save.prepared.losses()),
                answer -> {
                    if (answer.equals(SAVE_ANYWAY)) {
                        writeUnlessChanged(save);
                    }
                },
                SAVE_ANYWAY,
                ButtonType.CANCEL);
    }

    /** The file is looked at just before it is written, so that text which the window has not read is never lost. */
    private void writeUnlessChanged(Save save) {
        if (isSaving()) {
            // An earlier save of our own would look like another program's change.
            shell.inBackground("Waiting", () -> save, this::writeUnlessChanged);
            return;
        }
        FileStamp known = document.origin().stamp();
        shell.inBackground(
                ACTIVITY,
                () -> known != null && InputFiles.isSameFile(known.path(), save.file) && known.hasOtherContent()
                        ? Optional.<FileStamp>empty()
                        : Optional.of(save.write()),
                written -> written.ifPresentOrElse(stamp -> finish(save, stamp), () -> askWhichToKeep(save)));
    }

    private void askWhichToKeep(Save save) {
        Dialogs.ask(
                shell,
                "Two versions",
                save.file.getFileName()
                        + " was changed by another program, and the window does not have those changes. Saving here would destroy them. Save your version under another name to keep both.",
                answer -> {
                    if (answer.equals(KEEP_BOTH)) {
                        saveAs(save.format, save.then);
                    } else if (answer.equals(OVERWRITE)) {
                        shell.inBackground(ACTIVITY, save::write, stamp -> finish(save, stamp));
                    } else if (answer.equals(RELOAD)) {
                        reload.accept(save.file);
                    }
                },
                save.isCopy
                        ? new ButtonType[] {KEEP_BOTH, OVERWRITE, ButtonType.CANCEL}
                        : new ButtonType[] {KEEP_BOTH, OVERWRITE, RELOAD, ButtonType.CANCEL});
    }

    private void finish(Save save, FileStamp stamp) {
        shell.preferences().addRecentFile(save.file);
        shell.inputs().add(List.of(save.file));
        if (save.isCopy || save.opening != document.openings()) {
            shell.banner().notice("Saved a copy as " + save.file + ".");
            return;
        }
        DocumentOrigin.Kind kind =
                save.format.equals(SaveFormat.own()) ? DocumentOrigin.Kind.SAVED : DocumentOrigin.Kind.MAP;
        document.markSaved(save.lesson, new DocumentOrigin(kind, String.valueOf(save.file.getFileName()), stamp, ""));
        save.then.run();
    }
}
