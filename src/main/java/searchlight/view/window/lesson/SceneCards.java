package searchlight.view.window.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The lesson's scenes as thumbnails, in a row or in a grid. A click shows one, and a drag moves it. */
final class SceneCards extends ScrollPane {
    private static final double SCROLL_WHILE_DRAGGING = 24;
    /** A click by an unsteady hand is not a drag. */
    private static final double LEAST_DRAG = 6;

    private final Shell shell;
    private final Document document;
    private final Pane layout;
    private final SceneCard.Size size;
    private final BackgroundRunner runner;
    private final Consumer<SceneCard> prepare;
    private List<SceneCard> cards = List.of();
    private Point2D grabbed = Point2D.ZERO;
    /** In the window, and not among the cards, since those scroll when a press closes a preview. */
    private Point2D pressedAt = Point2D.ZERO;

    private boolean dragging;
    private int revealed = -1;

    /** {@code layout} arranges the cards, and {@code prepare} gives each new card any further behaviour. */
    SceneCards(Shell shell, Executor worker, Pane layout, SceneCard.Size size, Consumer<SceneCard> prepare) {
        super(layout);
        this.shell = shell;
        this.layout = layout;
        this.size = size;
        this.prepare = prepare;
        document = shell.document();
        runner = new BackgroundRunner(worker, Platform::runLater, 2);
        layout.getStyleClass().add("scene-cards");
        hvalueProperty().addListener((property, old, value) -> drawNext());
        vvalueProperty().addListener((property, old, value) -> drawNext());
        viewportBoundsProperty().addListener((property, old, bounds) -> {
            if (old.getWidth() != bounds.getWidth()) {
                revealed = -1;
                Platform.runLater(this::refresh);
            }
        });
    }

    void refresh() {
        List<Scene> scenes = document.lesson().scenes();
        cards = cardsFor(scenes);
        for (int index = 0; index < cards.size(); index++) {
            boolean selected = index == document.sceneIndex();
            cards.get(index).show(scenes.get(index), index, selected, selected && document.isPreviewing());
        }
        boolean rearranged = !cards.equals(layout.getChildren());
        if (rearranged) {
            // A card that is taken out, even for a moment, loses the drag that has begun on it.
            Controls.setChildren(layout, cards);
        }
        if (rearranged || revealed != document.sceneIndex()) {
            applyCss();
            layout();
            revealed = document.sceneIndex();
            reveal(cards.get(document.sceneIndex()).getBoundsInParent());
        }
        drawNext();
    }

    void stopDrawing() {
        runner.drop();
    }

    /** How many cards the first row has. */
    int columns() {
        return (int) cards.stream()
                .filter(card -> card.getLayoutY() == cards.get(0).getLayoutY())
                .count();
    }

    /** A scene that has only moved keeps its card, and so its picture. An edited one takes over the card at its place. */
    private List<SceneCard> cardsFor(List<Scene> scenes) {
        IdentityHashMap<Scene, SceneCard> unclaimed = new IdentityHashMap<>();
        cards.forEach(card -> unclaimed.put(card.scene(), card));
        Set<Scene> present = Collections.newSetFromMap(new IdentityHashMap<>());
        present.addAll(scenes);
        List<SceneCard> next = new ArrayList<>();
        for (Scene scene : scenes) {
            SceneCard card = unclaimed.remove(scene);
            if (card == null && next.size() < cards.size()) {
                Scene former = cards.get(next.size()).scene();
                card = present.contains(former) ? null : unclaimed.remove(former);
            }
            next.add(card == null ? newCard(scene) : card);
        }
        return next;
    }

    private SceneCard newCard(Scene scene) {
        SceneCard card = new SceneCard(scene, size);
        card.setOnMousePressed(event -> {
            grabbed = spotOf(event);
            pressedAt = new Point2D(event.getSceneX(), event.getSceneY());
            if (cards.indexOf(card) != document.sceneIndex()) {
                shell.attempt(() -> document.showScene(cards.indexOf(card)));
            }
        });
        card.setOnMouseDragged(event -> drag(card, event));
        card.setOnMouseReleased(event -> drop(card, event));
        prepare.accept(card);
        return card;
    }

    /** The card follows the pointer, and the others step aside to show where it would go. */
    private void drag(SceneCard dragged, MouseEvent event) {
        dragging = event.isPrimaryButtonDown()
                && (dragging || pressedAt.distance(event.getSceneX(), event.getSceneY()) > LEAST_DRAG);
        if (!dragging) {
            return;
        }
        Point2D pointer = sceneToLocal(event.getSceneX(), event.getSceneY());
        scrollTo(
                inView().getMinX() + pull(pointer.getX(), getWidth()),
                inView().getMinY() + pull(pointer.getY(), getHeight()));
        List<SceneCard> order = new ArrayList<>(cards);
        order.remove(dragged);
        order.add(slotAt(spotOf(event)), dragged);
        for (int slot = 0; slot < order.size(); slot++) {
            shift(order.get(slot), corner(cards.get(slot)).subtract(corner(order.get(slot))));
        }
        Point2D moved = spotOf(event).subtract(grabbed);
        shift(dragged, columns() == cards.size() ? new Point2D(moved.getX(), 0) : moved);
        dragged.setViewOrder(-1);
    }

    /** How far to scroll while the pointer is at or past either end. */
    private static double pull(double pointer, double extent) {
        if (pointer < SCROLL_WHILE_DRAGGING) {
            return -SCROLL_WHILE_DRAGGING;
        }
        return pointer > extent - SCROLL_WHILE_DRAGGING ? SCROLL_WHILE_DRAGGING : 0;
    }

    private void drop(SceneCard dragged, MouseEvent event) {
        cards.forEach(card -> shift(card, Point2D.ZERO));
        dragged.setViewOrder(0);
        if (dragging) {
            dragging = false;
            shell.attempt(() -> new LessonEditor(document).moveTo(slotAt(spotOf(event))));
        }
    }

    private int slotAt(Point2D spot) {
        Point2D half = new Point2D(cards.get(0).getWidth() / 2, cards.get(0).getHeight() / 2);
        return IntStream.range(0, cards.size())
                .boxed()
                .min(Comparator.comparingDouble(
                        slot -> corner(cards.get(slot)).add(half).distance(spot)))
                .orElseThrow();
    }

    private Point2D spotOf(MouseEvent event) {
        return layout.sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    private static Point2D corner(SceneCard card) {
        return new Point2D(card.getLayoutX(), card.getLayoutY());
    }

    private static void shift(SceneCard card, Point2D by) {
        card.setTranslateX(by.getX());
        card.setTranslateY(by.getY());
    }

    /** The part of the layout that can be seen. */
    private Bounds inView() {
        Bounds port = getViewportBounds();
        return new BoundingBox(
                getHvalue() * hiddenWidth(), getVvalue() * hiddenHeight(), port.getWidth(), port.getHeight());
    }

    private void reveal(Bounds card) {
        Bounds view = inView();
        scrollTo(
                Math.min(card.getMinX(), Math.max(view.getMinX(), card.getMaxX() - view.getWidth())),
                Math.min(card.getMinY(), Math.max(view.getMinY(), card.getMaxY() - view.getHeight())));
    }

    private void scrollTo(double left, double top) {
        setHvalue(Math.max(0, Math.min(1, left / hiddenWidth())));
        setVvalue(Math.max(0, Math.min(1, top / hiddenHeight())));
    }

    private double hiddenWidth() {
        return Math.max(1, layout.getWidth() - getViewportBounds().getWidth());
    }

    private double hiddenHeight() {
        return Math.max(1, layout.getHeight() - getViewportBounds().getHeight());
    }

    /** Each picture takes a search, so only cards in view are drawn, one at a time, and never while the user waits for one. */
    private void drawNext() {
        if (runner.isBusy() || shell.workbench().isSearching()) {
            return;
        }
        Palette palette = shell.appearance().palette();
        Bounds view = inView();
        cards.stream()
                .filter(card -> card.getWidth() > 0 && view.intersects(card.getBoundsInParent()))
                .filter(card -> card.needsDrawing(palette))
                .findFirst()
                .ifPresent(card -> card.draw(runner, palette, this::drawNext));
    }
}
