package searchlight.view.window.file;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.Menu;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.OpenWork;
import searchlight.controller.selection.Focus;
import searchlight.controller.solve.Solution;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Keeps the step, the selection and any mode of parked work, and lists unsaved work that is not on show. */
final class ParkedPlaces {
    private ParkedPlaces() {}

    static void install(Shell shell) {
        shell.document().keepWhenParked(() -> keepPlace(shell));
    }

    private static Runnable keepPlace(Shell shell) {
        Workbench workbench = shell.workbench();
        Runnable resumeMode = workbench.suspendMode();
        // A large run gives way if another needs the memory, and is then searched again.
        SoftReference<Solution> solution =
                new SoftReference<>(workbench.solver().isBusy() ? null : workbench.solution());
        int position = workbench.playback().position();
        Focus selected = workbench.selection().selected();
        return () -> {
            if (workbench.driver().isEmpty()) {
                workbench.resume(
                        Objects.requireNonNullElse(
                                solution.get(),
                                Solution.pending(shell.document().scene())),
                        timeline -> position);
            }
            workbench.selection().select(selected);
            resumeMode.run();
        };
    }

    /** A kind's switch leads only to its latest work, so this is the way to any other. */
    static void listUnsaved(Shell shell) {
        Menu menu = shell.commands().addSubmenu(shell, Commands.Heading.FILE, "Other unsaved work", List.of());
        shell.onRefresh(frame -> {
            Document document = shell.document();
            List<OpenWork> others = document.unsaved().stream()
                    .filter(work -> !work.equals(document.work()))
                    .toList();
            if (!others.equals(menu.getUserData())) {
                menu.setUserData(others);
                menu.setVisible(!others.isEmpty());
                menu.getItems()
                        .setAll(others.stream()
                                .map(work -> new Command(
                                                work.origin().name() + " ("
                                                        + work.kind().label() + ")",
                                                () -> document.returnTo(work))
                                        .menuItem(shell))
                                .toList());
            }
        });
    }
}
