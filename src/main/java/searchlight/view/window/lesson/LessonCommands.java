package searchlight.view.window.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Example;
import searchlight.controller.document.Examples;
import searchlight.controller.lesson.LessonEditor;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The Lesson menu: presenting, going through scenes, and building them. */
public final class LessonCommands {
    private final Shell shell;
    private final FileActions files;
    private final LessonEditor lesson;
    private boolean notesShown = true;

    private LessonCommands(Shell shell, FileActions files) {
        this.files = files;
        this.shell = shell;
        lesson = new LessonEditor(shell.workbench());
    }

    public static void install(Shell shell, FileActions files) {
        LessonCommands commands = new LessonCommands(shell, files);
        commands.addPresenting();
        commands.addBuilding();
        shell.strips().getChildren().add(0, new SceneStrip(shell, commands.lesson, () -> commands.notesShown));
        shell.asides().getChildren().add(new NotesColumn(shell, () -> commands.notesShown));
    }

    private void addPresenting() {
        Appearance appearance = shell.appearance();
        Stage stage = shell.stage();
        // Esc is ours to handle, since it may first have a mode to leave.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        appearance.changed().listen(() -> {
            if (stage.isFullScreen() != appearance.isPresenting()) {
                stage.setFullScreen(appearance.isPresenting());
                shell.picture().requestFocus();
            }
        });
        Command present = new Command("Present", () -> appearance.setPresenting(true)).key("F5");
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.LESSON,
                        present,
                        new Command("Advance: next step, then next scene", lesson::advance).key("Page Down"),
                        new Command("Go back a step or scene", lesson::retreat).key("Page Up"),
                        new Command("Next scene", () -> lesson.turn(1))
                                .key("Shift+Page Down")
                                .enabledWhen(() -> lesson.canMove(1)),
                        new Command("Previous scene", () -> lesson.turn(-1))
                                .key("Shift+Page Up")
                                .enabledWhen(() -> lesson.canMove(-1)),
                        new Command("Notes", () -> notesShown = !notesShown)
                                .key("N")
                                .tickedWhen(() -> notesShown));
        shell.commands()
                .addSubmenu(
                        shell,
                        Commands.Heading.LESSON,
                        "Open a lesson",
                        Examples.LESSONS.stream()
                                .map(example -> new Command(example.teaches(), () -> files.open(example)))
                                .toList());
        Button button = present.button(shell, "Present", Feather.MONITOR);
        button.setId("present");
        shell.commands().addHeaderButton(button);
    }

    private void addBuilding() {
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.LESSON,
                        new Command("Add this view as a scene…", () -> SceneForm.add(shell, lesson))
                                .key("Shortcut+Shift+A"),
                        new Command("Edit this scene…", () -> SceneForm.edit(shell, lesson)).key("F2"),
                        new Command("Move this scene earlier", () -> lesson.move(-1))
                                .enabledWhen(() -> lesson.canMove(-1)),
                        new Command("Move this scene later", () -> lesson.move(1)).enabledWhen(() -> lesson.canMove(1)),
                        new Command("Delete this scene", lesson::delete).enabledWhen(() -> lesson.count() > 1));
        List<Command> sources = new ArrayList<>();
        sources.add(new Command("A file…", () -> shell.chooser().toOpen().ifPresent(this::addFile)));
        for (Example example : Examples.ALL) {
            sources.add(new Command(example.title(), () -> lesson.addAll(example.lesson(), example.title())));
        }
        shell.commands().addSubmenu(shell, Commands.Heading.LESSON, "Add a scene from", sources);
    }

    private void addFile(Path file) {
        shell.inBackground("Opening", () -> MapFiles.open(file, ReadOptions.DEFAULT), opened -> {
            lesson.addAll(opened.lesson(), String.valueOf(file.getFileName()));
            if (!opened.doubts().isEmpty()) {
                shell.banner().notice(String.join(" ", opened.doubts()));
            }
        });
    }
}
