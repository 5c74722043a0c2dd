package searchlight.view.window.lesson;

import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.lesson.Clicker;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.playback.Playback;
import searchlight.controller.support.Lazy;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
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
    private final Command present;
    private boolean notesShown = true;

    private LessonCommands(Shell shell, FileActions files) {
        this.files = files;
        this.shell = shell;
        lesson = new LessonEditor(shell.document());
        clicker = new Clicker(shell.workbench());
        previews = shell.workers("previews", 1);
        presentation = new Presentation(shell, clicker, previews);
        present = new Command("Present", () -> shell.appearance().setPresenting(true)).key("F5");
    }

    public static void install(Shell shell, FileActions files) {
        new LessonCommands(shell, files).install();
    }

    private void install() {
        addPresenting();
        addKeysOfATalk();
        SceneCommands scenes = new SceneCommands(shell, files);
        scenes.addToMenu();
        StopCommands stops = new StopCommands(shell, clicker);
        stops.addToMenu();
        MenuButton newScene = scenes.newSceneButton("new-scene");
        shell.commands().addHeaderButton(newScene);
        // First in its row, where the room that it keeps while hidden leaves no gap.
        newScene.toBack();
        addPresentButton();

        Lazy<SceneHeading> heading = new Lazy<>(() -> new SceneHeading(shell, stops, scenes.describe()));
        Lazy<SceneStrip> strip = new Lazy<>(() -> new SceneStrip(shell, scenes, previews));
        Lazy<NotesColumn> notes = new Lazy<>(() -> new NotesColumn(shell));
        shell.beforeRefresh(clicker::catchUp);
        shell.onRefresh(frame -> {
            // The first screen stays calm. The button keeps its room, so that nothing else moves when it comes.
            newScene.setVisible(!shell.document().isOnlyAnExample());
            boolean beside = NotesColumn.suits(shell);
            heading.whenMadeOr(!shell.document().lesson().isBareMap(), made -> made.refresh(notesShown && !beside));
            notes.whenMadeOr(beside, made -> made.refresh(notesShown && beside));
            strip.whenMadeOr(SceneStrip.isWanted(shell), SceneStrip::refresh);
        });
    }

    /** What real clickers send, beyond the keys that mean the same at the desk. */
    private void addKeysOfATalk() {
        Playback playback = shell.workbench().playback();
        Commands commands = shell.commands();
        commands.addForPresenting(new Command("Next stop", clicker::forward), "Right", "Down");
        commands.addForPresenting(new Command("Back one press", clicker::back), "Left", "Up");
        // In a mode these keys move the picture's cursor, by which the user answers, so they do not step.
        BooleanSupplier noMode = () -> shell.workbench().mode().isEmpty();
        commands.addForPresenting(
                new Command("One step on", () -> playback.step(1)).enabledWhen(noMode), "Shift+Right");
        commands.addForPresenting(
                new Command("One step back", () -> playback.step(-1)).enabledWhen(noMode), "Shift+Left");
        commands.addForPresenting(
                new Command("Blank the screen", () -> presentation.blanking().set(true)), "B", "Period");
    }

    private void addPresenting() {
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.TEACH,
                        present,
                        new Command("Next stop", clicker::forward)
                                .key("Page Down")
                                .unlisted(),
                        new Command("Back one press", clicker::back)
                                .key("Page Up")
                                .unlisted(),
                        new Command("Next scene", () -> lesson.turn(1))
                                .key("Shift+Page Down")
                                .unlisted()
                                .shownWhen(() -> lesson.canMove(1)),
                        new Command("Previous scene", () -> lesson.turn(-1))
                                .key("Shift+Page Up")
                                .unlisted()
                                .shownWhen(() -> lesson.canMove(-1)),
                        new Command("All scenes…", () -> SceneOverview.open(shell, previews))
                                .key("O")
                                .unlisted()
                                .shownWhen(() -> lesson.count() > 1),
                        new Command("Notes", () -> notesShown = !notesShown)
                                .key("N")
                                .unlisted()
                                .tickedWhen(() -> notesShown));
        // Some clickers send this to start a talk.
        shell.commands()
                .addToLastGroup(
                        shell,
                        Commands.Heading.TEACH,
                        new Command(
                                        "Present from here",
                                        () -> shell.appearance().setPresenting(true))
                                .key("Shift+F5")
                                .unlisted());
    }

    private void addPresentButton() {
        Button button = present.button(shell, "Present", Feather.MONITOR);
        button.setId("present");
        shell.commands().addHeaderButton(button);
    }
}
