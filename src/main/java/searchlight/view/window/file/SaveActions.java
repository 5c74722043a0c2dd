package searchlight.view.window.file;

import java.nio.file.Path;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.format.save.SaveFormat;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Saving, and asking before work is dropped. Plain Save only ever overwrites a file in our own format. */
final class SaveActions {
    private static final String ACTIVITY = "Saving";
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
    private static final ButtonType SAVE_ANYWAY = new ButtonType("Save anyway", ButtonBar.ButtonData.OK_DONE);

    private final Shell shell;
    private final Document document;

    SaveActions(Shell shell) {
        this.shell = shell;
        document = shell.document();
    }

    void afterAsking(Runnable next) {
        if (shell.fileWork().activities().contains(ACTIVITY)) {
            // Neither quitting nor opening may overtake a save, and there may be nothing to ask once it is done.
            shell.inBackground("Waiting", () -> next, this::afterAsking);
            return;
        }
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
        Lesson lesson = document.lesson();
        shell.inBackground(ACTIVITY, () -> format.prepare(lesson), prepared -> {
            if (!prepared.losses().isEmpty()) {
                offerCopy(prepared, format, file);
                return;
            }
            write(prepared, file, () -> {
                DocumentOrigin.Kind kind =
                        format.equals(SaveFormat.own()) ? DocumentOrigin.Kind.SAVED : DocumentOrigin.Kind.MAP;
                document.markSaved(lesson, new DocumentOrigin(kind, String.valueOf(file.getFileName()), file, ""));
                then.run();
            });
        });
    }

    /** A copy that drops something does not count as saving the work. */
    private void offerCopy(SaveFormat.Prepared prepared, SaveFormat format, Path file) {
        Dialogs.ask(
                shell,
                "Save as " + format.label(),
                String.join("\n", prepared.losses()),
                answer -> {
                    if (answer.equals(SAVE_ANYWAY)) {
                        write(prepared, file, () -> shell.banner().notice("Saved a copy as " + file + "."));
                    }
                },
                SAVE_ANYWAY,
                ButtonType.CANCEL);
    }

    private void write(SaveFormat.Prepared prepared, Path file, Runnable then) {
        shell.inBackground(
                ACTIVITY,
                () -> {
                    prepared.saveTo(file);
                    return file;
                },
                written -> {
                    shell.preferences().addRecentFile(written);
                    then.run();
                });
    }
}
