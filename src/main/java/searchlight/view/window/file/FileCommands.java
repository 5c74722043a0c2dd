package searchlight.view.window.file;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import org.kordamp.ikonli.feather.Feather;
import searchlight.format.save.SaveFormat;
import searchlight.model.scene.Lesson;
import searchlight.view.window.menu.EditCommands;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The File menu, and the Examples button. */
public final class FileCommands {
    private FileCommands() {}

    public static void install(Shell shell, FileActions files) {
        Commands commands = shell.commands();

        Command examples =
                new Command("Examples…", files::showExamples).key("Shortcut+E").unlisted();
        Command open = new Command("Open…", () -> shell.chooser().toOpen().ifPresent(files::open)).key("Shortcut+O");
        commands.add(
                shell,
                Commands.Heading.FILE,
                new Command(
                                "New…",
                                () -> EditCommands.newProblem(
                                        shell, shell.document().scene().puzzle().family(), files::openNew))
                        .key("Shortcut+N"),
                examples,
                open,
                new Command("Paste a map", files::paste).key("Shortcut+V"));
        addRecentFiles(shell, files, commands.addSubmenu(shell, Commands.Heading.FILE, "Open recent", List.of()));
        commands.add(
                shell,
                Commands.Heading.FILE,
                new Command("Change how the file is read…", files::showReading)
                        .unlisted()
                        .shownWhen(files::hasReading));
        commands.add(
                shell,
                Commands.Heading.FILE,
                new Command("Save", () -> files.saving().save(() -> {})).key("Shortcut+S"),
                new Command("Save as…", () -> files.saving().saveAs(SaveFormat.own(), () -> {}))
                        .key("Shortcut+Shift+S"));
        commands.addSubmenu(
                shell,
                Commands.Heading.FILE,
                "Save the map as",
                SaveFormat.all().stream()
                        .skip(1)
                        .map(format -> new Command(
                                        format.label() + "…",
                                        () -> files.saving().saveAs(format, () -> {}))
                                .shownWhen(() -> format.canHold(
                                        Lesson.of(shell.document().scene()))))
                        .toList());

        Button examplesButton = examples.button(shell, "Examples", Feather.GRID);
        examplesButton.setId("examples");
        commands.addHeaderButton(examplesButton);
    }

    private static void addRecentFiles(Shell shell, FileActions files, Menu menu) {
        shell.onRefresh(frame -> {
            List<String> names = shell.preferences().recentFiles();
            if (!names.equals(menu.getUserData())) {
                menu.setUserData(names);
                menu.setDisable(names.isEmpty());
                menu.getItems()
                        .setAll(names.stream()
                                .map(name -> new Command(name, () -> files.open(Path.of(name))).menuItem(shell))
                                .toList());
            }
        });
    }
}
