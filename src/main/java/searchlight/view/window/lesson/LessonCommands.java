package searchlight.view.window.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Example;
import searchlight.controller.document.Examples;
import searchlight.controller.lesson.Clicker;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.playback.Playback;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.view.window.control.Lazy;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The Lesson menu: presenting, going through scenes, and building them. */
public final class LessonCommands {
    private final Shell shell;
    private final FileActions files;
    private final LessonEditor lesson;
    private final Clicker clicker;
    private final Executor previews;
    private final Presentation presentation;
    private boolean notesShown = true;

    private LessonCommands(Shell shell, FileActions files) {
        this.files = files;
        this.shell = shell;
        lesson = new LessonEditor(shell.document());
        clicker = new Clicker(shell.workbench());
        previews = shell.workers("previews", 1);
        presentation = new Presentation(shell, clicker, previews);
    }

    public static void install(Shell shell, FileActions files) {
        new LessonCommands(shell, files).install();
    }

    private void install() {
        addPresenting();
        addKeysOfATalk();
        StopCommands stops = new StopCommands(shell, clicker);
        stops.addToMenu();
        addBuilding();
        Lazy<SceneStrip> strip = new Lazy<>(() -> new SceneStrip(shell, stops));
        Lazy<NotesColumn> notes = new Lazy<>(() -> new NotesColumn(shell));
        shell.beforeRefresh(clicker::catchUp);
        shell.onRefresh(frame -> {
            // Beside a panel or a second run there is no width to spare, so the notes go under the title.
            boolean beside = shell.appearance().isPresenting()
                    && !shell.side().isVisible()
                    && shell.workbench().driver().isEmpty();
            strip.whenMadeOr(!shell.document().lesson().isBareMap(), made -> made.refresh(notesShown && !beside));
            notes.whenMadeOr(beside, made -> made.refresh(notesShown && beside));
        });
    }

    /** What real clickers send, beyond the keys that mean the same at the desk. */
    private void addKeysOfATalk() {
        Playback playback = shell.workbench().playback();
        Commands commands = shell.commands();
        commands.addForPresenting(new Command("Next stop", clicker::forward), "Right", "Down");
        commands.addForPresenting(new Command("Back one press", clicker::back), "Left", "Up");
        // A mode is answered with the picture's cursor, which these keys otherwise move.
        BooleanSupplier noMode = () -> shell.workbench().mode().isEmpty();
        commands.addForPresenting(
                new Command("One step on", () -> playback.step(1)).enabledWhen(noMode), "Shift+Right");
        commands.addForPresenting(
                new Command("One step back", () -> playback.step(-1)).enabledWhen(noMode), "Shift+Left");
        commands.addForPresenting(
                new Command("Blank the screen", () -> presentation.blanking().set(true)), "B", "Period");
    }

    private void addPresenting() {
        Command present = new Command("Present", () -> shell.appearance().setPresenting(true)).key("F5");
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.LESSON,
                        present,
                        new Command("Next stop", clicker::forward).key("Page Down"),
                        new Command("Back one press", clicker::back).key("Page Up"),
                        new Command("Next scene", () -> lesson.turn(1))
                                .id(CommandId.NEXT_SCENE)
                                .key("Shift+Page Down")
                                .enabledWhen(() -> lesson.canMove(1)),
                        new Command("Previous scene", () -> lesson.turn(-1))
                                .id(CommandId.PREVIOUS_SCENE)
                                .key("Shift+Page Up")
                                .enabledWhen(() -> lesson.canMove(-1)),
                        new Command("All scenes…", () -> SceneOverview.open(shell, lesson, previews))
                                .id(CommandId.ALL_SCENES)
                                .key("O"),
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
        // Some clickers send this to start a talk.
        shell.commands()
                .addUnlisted(new Command(
                                "Present from here", () -> shell.appearance().setPresenting(true))
                        .key("Shift+F5"));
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
