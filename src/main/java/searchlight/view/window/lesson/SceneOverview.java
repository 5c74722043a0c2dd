package searchlight.view.window.lesson;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** All of a lesson's scenes as thumbnails, to go to one or to put them in another order. The chosen one is on show. */
final class SceneOverview {
    private static final double WIDEST = 1150;
    private static final double TALLEST = 760;
    private static final double SCROLL_WHILE_DRAGGING = 24;

    private final Shell shell;
    private final Document document;
    private final LessonEditor lesson;
    private final BackgroundRunner runner;
    private final TilePane tiles = new TilePane();
    private final ScrollPane scroller = new ScrollPane(tiles);
    private final HBox bar = new HBox(4);
    private final List<Command> commands = new ArrayList<>();
    private final Dialog<ButtonType> dialog;
    private List<SceneCard> cards = List.of();
    private Point2D grabbed = Point2D.ZERO;

    private SceneOverview(Shell shell, LessonEditor lesson, Executor worker) {
        this.shell = shell;
        this.lesson = lesson;
        document = shell.document();
        runner = new BackgroundRunner(worker, Platform::runLater, 2);
        tiles.setId("scene-cards");
        tiles.setTileAlignment(Pos.TOP_LEFT);
        scroller.setFitToWidth(true);
        scroller.setPrefSize(
                Math.min(WIDEST, shell.stage().getWidth() - 90),
                Math.min(TALLEST, shell.stage().getHeight() - 200));
        VBox.setVgrow(scroller, Priority.ALWAYS);
        bar.setAlignment(Pos.CENTER_LEFT);
        bar.getChildren()
                .addAll(
                        Controls.label("Drag a scene to move it. Double-click one to go there.", "quiet"),
                        Controls.spacer());
        dialog = Dialogs.dialog(
                shell,
                "All scenes",
                new VBox(8, bar, scroller),
                new ButtonType("Done", ButtonBar.ButtonData.CANCEL_CLOSE));
    }

    static void open(Shell shell, LessonEditor lesson, Executor worker) {
        new SceneOverview(shell, lesson, worker).show();
    }

    private void show() {
        addCommands();
        Runnable follow = this::refresh;
        document.edited().listen(follow);
        document.replaced().listen(follow);
        dialog.setOnHidden(event -> {
            document.edited().forget(follow);
            document.replaced().forget(follow);
            runner.drop();
        });
        scroller.vvalueProperty().addListener((property, old, value) -> drawThoseInView());
        scroller.viewportBoundsProperty().addListener((property, old, bounds) -> Platform.runLater(follow));
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        dialog.setResizable(true);
        refresh();
        dialog.show();
        scroller.requestFocus();
    }

    private void addCommands() {
        addButton(
                new Command("Move earlier", () -> lesson.move(-1))
                        .key("Shift+Left")
                        .enabledWhen(() -> lesson.canMove(-1)),
                Feather.ARROW_LEFT);
        addButton(
                new Command("Move later", () -> lesson.move(1))
                        .key("Shift+Right")
                        .enabledWhen(() -> lesson.canMove(1)),
                Feather.ARROW_RIGHT);
        addButton(
                new Command("Delete", lesson::delete).key("Delete").enabledWhen(() -> lesson.count() > 1),
                Feather.TRASH_2);
        addButton(
                new Command("Undo", document::undo).key("Shortcut+Z").enabledWhen(document::canUndo),
                Feather.CORNER_UP_LEFT);
        commands.addAll(List.of(
                new Command("Redo", document::redo).key("Shortcut+Shift+Z"),
                new Command("Previous", () -> lesson.turn(-1)).key("Left"),
                new Command("Next", () -> lesson.turn(1)).key("Right"),
                new Command("Above", () -> lesson.turn(-columns())).key("Up"),
                new Command("Below", () -> lesson.turn(columns())).key("Down"),
                new Command("Go there", dialog::close).key("Enter")));
    }

    private void addButton(Command command, Ikon icon) {
        Button button = command.button(shell, command.label(), icon);
        button.setFocusTraversable(false);
        commands.add(command);
        bar.getChildren().add(button);
    }

    private void press(KeyEvent event) {
        commands.stream()
                .filter(command -> command.answersTo(event))
                .findFirst()
                .ifPresent(command -> {
                    event.consume();
                    command.run(shell);
                });
    }

    /** A scene that has only moved keeps its card, and so its picture. */
    private void refresh() {
        IdentityHashMap<Scene, SceneCard> old = new IdentityHashMap<>();
        cards.forEach(card -> old.put(card.scene(), card));
        cards = document.lesson().scenes().stream()
                .map(scene -> old.containsKey(scene) ? old.remove(scene) : newCard(scene))
                .toList();
        if (!cards.equals(tiles.getChildren())) {
            tiles.getChildren().setAll(cards);
        }
        IntStream.range(0, cards.size())
                .forEach(index -> cards.get(index).standAt(index, index == document.sceneIndex()));
        commands.forEach(Command::refresh);
        scroller.applyCss();
        scroller.layout();
        Bounds chosen = cards.get(document.sceneIndex()).getBoundsInParent();
        double height = scroller.getViewportBounds().getHeight();
        scrollTo(Math.min(chosen.getMinY(), Math.max(scrolled(), chosen.getMaxY() - height)));
        drawThoseInView();
    }

    private SceneCard newCard(Scene scene) {
        SceneCard card = new SceneCard(scene);
        card.setOnMousePressed(event -> {
            grabbed = spotOf(event);
            if (cards.indexOf(card) != document.sceneIndex()) {
                document.showScene(cards.indexOf(card));
            }
        });
        card.setOnMouseDragged(event -> drag(card, event));
        card.setOnMouseReleased(event -> drop(card, event));
        card.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                dialog.close();
            }
        });
        return card;
    }

    /** The card follows the pointer, and the others step aside to show where it would go. */
    private void drag(SceneCard dragged, MouseEvent event) {
        double y = scroller.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
        scrollTo(scrolled() + (y < 0 ? -1 : y > scroller.getHeight() ? 1 : 0) * SCROLL_WHILE_DRAGGING);
        List<SceneCard> order = new ArrayList<>(cards);
        order.remove(dragged);
        order.add(slotAt(spotOf(event)), dragged);
        for (int slot = 0; slot < order.size(); slot++) {
            shift(order.get(slot), corner(cards.get(slot)).subtract(corner(order.get(slot))));
        }
        shift(dragged, spotOf(event).subtract(grabbed));
        dragged.setViewOrder(-1);
    }

    private void drop(SceneCard dragged, MouseEvent event) {
        cards.forEach(card -> shift(card, Point2D.ZERO));
        dragged.setViewOrder(0);
        if (!event.isStillSincePress()) {
            shell.attempt(() -> lesson.moveTo(slotAt(spotOf(event))));
        }
    }

    private int slotAt(Point2D spot) {
        Point2D half = new Point2D(tiles.getTileWidth() / 2, tiles.getTileHeight() / 2);
        return IntStream.range(0, cards.size())
                .boxed()
                .min(Comparator.comparingDouble(
                        slot -> corner(cards.get(slot)).add(half).distance(spot)))
                .orElseThrow();
    }

    private Point2D spotOf(MouseEvent event) {
        return tiles.sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    private static Point2D corner(SceneCard card) {
        return new Point2D(card.getLayoutX(), card.getLayoutY());
    }

    private static void shift(SceneCard card, Point2D by) {
        card.setTranslateX(by.getX());
        card.setTranslateY(by.getY());
    }

    private int columns() {
        return (int) cards.stream()
                .filter(card -> card.getLayoutY() == cards.get(0).getLayoutY())
                .count();
    }

    private double hiddenHeight() {
        return Math.max(1, tiles.getHeight() - scroller.getViewportBounds().getHeight());
    }

    private double scrolled() {
        return scroller.getVvalue() * hiddenHeight();
    }

    private void scrollTo(double top) {
        scroller.setVvalue(Math.max(0, Math.min(1, top / hiddenHeight())));
    }

    /** A lesson may have a thousand scenes, and each picture takes a search. */
    private void drawThoseInView() {
        double top = scrolled();
        double height = scroller.getViewportBounds().getHeight();
        cards.stream()
                .filter(card -> card.getHeight() > 0
                        && card.getLayoutY() + card.getHeight() > top
                        && card.getLayoutY() < top + height)
                .forEach(card -> card.draw(runner, shell.appearance().palette()));
    }
}
