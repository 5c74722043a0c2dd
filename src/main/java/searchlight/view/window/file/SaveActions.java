package searchlight.view.window.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.OpenWork;
import searchlight.controller.storage.FileStamp;
import searchlight.format.save.InputFiles;
import searchlight.format.save.SaveFormat;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Saving, and asking before work is dropped. Plain Save only ever overwrites a file in our own format. */
final class SaveActions {
    private static final String ACTIVITY = "Saving";
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
    private static final ButtonType KEEP_BOTH = new ButtonType("Save mine as…", ButtonBar.ButtonData.YES);
    private static final ButtonType OVERWRITE = new ButtonType("Replace it with mine", ButtonBar.ButtonData.LEFT);
    private static final ButtonType RELOAD = new ButtonType("Use the file's", ButtonBar.ButtonData.LEFT);
    private static final ButtonType SAVE_ANYWAY = new ButtonType("Save anyway", ButtonBar.ButtonData.OK_DONE);

    /** One request to save, with its text ready. */
    private record Save(
            OpenWork work, Lesson lesson, SaveFormat format, SaveFormat.Prepared prepared, Path file, Runnable then) {
        FileStamp write() {
            prepared.saveTo(file);
            return FileStamp.of(file);
        }
    }

    private final Shell shell;
    private final Document document;
    private final Consumer<Path> reload;

    SaveActions(Shell shell, Consumer<Path> reload) {
        this.reload = reload;
        this.shell = shell;
        document = shell.document();
    }

    void afterAsking(Runnable next) {
        if (isSaving()) {
            // Neither quitting nor opening may overtake a save, and there may be nothing to ask once it is done.
            shell.inBackground("Waiting", () -> next, this::afterAsking);
            return;
        }
        document.checkFiles();
        if (!document.hasUnsavedWork()) {
            next.run();
            return;
        }
        Dialogs.ask(
                shell,
                "Unsaved changes",
                "Save your changes to " + document.origin().name() + " first?",
                answer -> {
                    if (answer.equals(SAVE)) {
                        save(() -> afterAsking(next));
                    } else if (answer.equals(DISCARD)) {
                        next.run();
                    }
                },
                SAVE,
                DISCARD,
                ButtonType.CANCEL);
    }

    /** Shows each piece of unsaved work in turn and asks about it. Nothing is dropped meanwhile, so Cancel loses nothing. */
    void afterAskingAboutAll(Runnable next) {
        askAboutRest(List.of(), next);
    }

    private void askAboutRest(List<OpenWork> answered, Runnable next) {
        document.checkFiles();
        Optional<OpenWork> unasked = document.unsaved().stream()
                .filter(work -> !answered.contains(work))
                .findFirst();
        unasked.ifPresent(document::returnTo);
        if (unasked.isPresent()) {
            afterAsking(() -> askAboutRest(
                    Stream.concat(answered.stream(), unasked.stream()).toList(), next));
        } else if (isSaving()) {
            shell.inBackground("Waiting", () -> next, then -> askAboutRest(answered, then));
        } else {
            next.run();
        }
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

    /** The user may go on working meanwhile, so what counts as saved is the work as it was when they asked. */
    private void saveTo(Path file, SaveFormat format, Runnable then) {
        OpenWork work = document.work();
        Lesson lesson = work.lesson();
        shell.inBackground(ACTIVITY, () -> format.prepare(lesson), prepared -> {
            Save save = new Save(work, lesson, format, prepared, file, then);
            if (prepared.losses().isEmpty()) {
                writeUnlessChanged(save);
            } else {
                offerCopy(save);
            }
        });
    }

    /** A copy that drops something does not count as saving the work. */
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
        FileStamp known = save.work.origin().stamp();
        shell.inBackground(
                ACTIVITY,
                () -> known != null && InputFiles.isSameFile(known.path(), save.file) && known.hasOtherContent()
                        ? Optional.<FileStamp>empty()
                        : Optional.of(save.write()),
                written -> written.ifPresentOrElse(stamp -> finish(save, stamp), () -> askWhichToKeep(save)));
    }

    private void askWhichToKeep(Save save) {
        document.returnTo(save.work);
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
                KEEP_BOTH,
                OVERWRITE,
                RELOAD,
                ButtonType.CANCEL);
    }

    private void finish(Save save, FileStamp stamp) {
        shell.preferences().addRecentFile(save.file);
        shell.inputs().add(List.of(save.file));
        if (!save.prepared.losses().isEmpty()) {
            shell.banner().notice("Saved a copy as " + save.file + ".");
            return;
        }
        DocumentOrigin.Kind kind =
                save.format.equals(SaveFormat.own()) ? DocumentOrigin.Kind.SAVED : DocumentOrigin.Kind.MAP;
        document.markSaved(
                save.work, save.lesson, new DocumentOrigin(kind, String.valueOf(save.file.getFileName()), stamp, ""));
        save.then.run();
    }
}
