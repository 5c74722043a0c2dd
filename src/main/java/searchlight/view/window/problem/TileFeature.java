package searchlight.view.window.problem;

import java.util.List;
import java.util.Random;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.Workbench;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.tiles.SlidingByKeys;
import searchlight.controller.tiles.TileEditor;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.tiles.Board;
import searchlight.view.draw.Spot;
import searchlight.view.picture.tiles.TilesPicture;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.LazyPart;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Adds the commands that set up sliding tiles, and lets a click on a tile slide it. */
public final class TileFeature {
    private static final String SIZE = "size";
    private static final String MOVES = "moves";

    private final Shell shell;
    private final TileEditor editor;
    private final Random random = new Random();
    private String moves = "12";

    private TileFeature(Shell shell) {
        this.shell = shell;
        editor = new TileEditor(
                shell.workbench(), new BackgroundRunner("shuffle", shell.workers("shuffle", 1), Platform::runLater, 2));
    }

    public static void install(Shell shell, FileActions files) {
        TileFeature feature = new TileFeature(shell);
        feature.addCommands();
        files.offerPastedTextTo(feature.editor::paste);
        PicturePane pane = shell.picture();
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> feature.press(pane, event));
    }

    private void addCommands() {
        Workbench workbench = shell.workbench();
        Command type = shell.commands().get(CommandId.TYPE_ENDS);
        Command shuffle = new Command("Shuffle…", this::shuffle);
        List<Command> edits = List.of(
                shuffle,
                new Command("Slide with the arrow keys", () -> workbench.enter(new SlidingByKeys(workbench, editor))),
                new Command("Start from the board on show", () -> editor.startFrom(shown())),
                new Command("Make the board on show the goal", () -> editor.makeGoal(shown())));
        edits.forEach(command -> command.shownWhen(editor::hasTiles));
        shell.commands().add(shell, Commands.Heading.EDIT, edits.toArray(Command[]::new));
        shell.commands()
                .addToolButton(new LazyPart(
                        shell,
                        editor::hasTiles,
                        () -> new HBox(
                                button("type-boards", type.button(shell, "Type the boards", Feather.EDIT_3)),
                                button("shuffle", shuffle.button(shell, "Shuffle", Feather.SHUFFLE)))));
    }

    private static Button button(String id, Button button) {
        button.setId(id);
        return button;
    }

    private Board shown() {
        return editor.shownIn(shell.picture().frame());
    }

    private void press(PicturePane pane, MouseEvent event) {
        boolean free =
                shell.workbench().mode().map(SlidingByKeys.class::isInstance).orElse(true);
        if (event.getButton() == MouseButton.PRIMARY
                && free
                && editor.hasTiles()
                && pane.picture() instanceof TilesPicture picture) {
            Board board = shown();
            picture.squareAt(pane.viewport(), board, new Spot(event.getX(), event.getY()))
                    .ifPresent(square -> shell.attempt(() -> editor.push(board, square)));
        }
    }

    private void shuffle() {
        List<Board> shapes = Board.shapes();
        List<Choice> sizes = shapes.stream()
                .map(shape -> new Choice(shape.shape(), shape.shape()))
                .toList();
        Named now = Named.parse(SIZE, sizes, editor.puzzle().goal().shape());
        List<Option> options = List.of(
                Option.typed(MOVES, "Moves from the goal", moves, Option.Prominence.MAIN),
                Option.choice(SIZE, "Rows × columns", now, sizes, Option.Prominence.MAIN));
        Dialogs.fill(shell, "Shuffle", "Shuffle", options, values -> {
            editor.shuffle(
                    shapes.get(sizes.indexOf(Named.parse(SIZE, sizes, values.apply(SIZE)))),
                    values.apply(MOVES),
                    random);
            moves = values.apply(MOVES);
        });
    }
}
