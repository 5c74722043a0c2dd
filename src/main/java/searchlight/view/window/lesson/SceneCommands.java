package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.lesson.LessonEditor;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Choice;
import searchlight.model.scene.Lesson;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.menu.EditCommands;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The commands that add, describe, move and delete scenes. */
final class SceneCommands {
    private final Shell shell;
    private final Command describe;
    private final List<Command> additions;
    private final List<Command> forACard;

    SceneCommands(Shell shell, FileActions files) {
        this.shell = shell;
        Document document = shell.document();
        LessonEditor lesson = new LessonEditor(document);
        describe = new Command("Title and notes…", () -> SceneForm.edit(shell, lesson)).key("F2");
        Command copy = new Command("Copy of this scene", lesson::copy).key("Shortcut+Shift+A");
        additions = List.of(
                copy,
                new Command("From an example…", files::addExample),
                new Command("From a file…", () -> shell.chooser().toOpen().ifPresent(files::add)),
                new Command("Blank grid…", () -> addBlank(shell, GridPuzzle.KIND)),
                new Command("Blank graph", () -> addBlank(shell, GraphPuzzle.KIND)));
        List<Command> arranging = List.of(
                new Command("Keep this preview", document::keepPreview)
                        .unlisted()
                        .shownWhen(document::isPreviewing),
                new Command("Move scene earlier", () -> lesson.move(-1))
                        .key("Shortcut+Shift+Comma")
                        .unlisted()
                        .shownWhen(() -> lesson.canMove(-1)),
                new Command("Move scene later", () -> lesson.move(1))
                        .key("Shortcut+Shift+Period")
                        .unlisted()
                        .shownWhen(() -> lesson.canMove(1)),
                new Command("Delete scene", lesson::delete).shownWhen(() -> lesson.count() > 1));
        forACard = Stream.concat(Stream.of(describe, copy), arranging.stream()).toList();
    }

    void addToMenu() {
        Commands commands = shell.commands();
        commands.add(shell, Commands.Heading.TEACH);
        commands.addSubmenu(shell, Commands.Heading.TEACH, "New scene", additions);
        commands.addToLastGroup(
                shell,
                Commands.Heading.TEACH,
                forACard.stream()
                        .filter(command -> !additions.contains(command))
                        .toArray(Command[]::new));
        commands.addToLastGroup(
                shell,
                Commands.Heading.TEACH,
                new Command("Delete the scene just clicked", new LessonEditor(shell.document())::delete)
                        .key("Delete")
                        .unlisted()
                        .shownWhen(() -> shell.stage().getScene() != null
                                && shell.stage().getScene().getFocusOwner() instanceof SceneCard));
    }

    Command describe() {
        return describe;
    }

    /** For the menu that a right click on a thumbnail opens. */
    List<Command> forACard() {
        return forACard;
    }

    MenuButton newSceneButton(String id) {
        MenuButton button = Controls.described(
                new MenuButton("New scene", new FontIcon(Feather.PLUS)), "Add a scene to the lesson");
        button.setId(id);
        button.getStyleClass().addAll(Styles.FLAT, Tweaks.NO_ARROW);
        additions.forEach(command -> button.getItems().add(command.menuItem(shell)));
        return button;
    }

    private static void addBlank(Shell shell, Choice kind) {
        EditCommands.newProblem(
                shell, kind, blank -> shell.document().add(Lesson.of(blank), DocumentOrigin.untitled()));
    }
}
