package searchlight.view.window.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Tool;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.picture.tree.TreePicture;
import searchlight.view.window.WindowTest;

/** No robot can play a Mac or a touch screen here, so these send the events that OpenJFX's own code sends there. */
class PointerTest extends WindowTest {
    @Test
    void controlClickOpensAPlacesMenuAndPaintsNothing() {
        openExample("Grid A");
        interact(() -> shell.workbench().editor().setTool(Tool.WALL));
        Puzzle before = puzzle();

        controlClick(inScene("2,4"));

        assertThat(puzzle()).isEqualTo(before);
        assertThat(openMenu()).contains("Start here", "Goal here");
    }

    @Test
    void theClickAfterAControlClickIsAnOrdinaryOne() {
        openExample("Grid A");
        interact(() -> shell.workbench().editor().setTool(Tool.WALL));
        controlClick(inScene("2,4"));
        keys(KeyCode.ESCAPE);

        clickPlace("1,4");

        assertThat(puzzle().places().isOpen(((MapPuzzle) puzzle()).parsePlace("1,4")))
                .isFalse();
    }

    @Test
    void aDragWithControlMovesNoVertex() {
        openExample("Romania");
        Puzzle before = puzzle();
        Point2D sibiu = inScene("Sibiu");

        send(mouse(MouseEvent.MOUSE_PRESSED, sibiu, true));
        send(mouse(MouseEvent.MOUSE_DRAGGED, sibiu.add(60, 40), false));
        send(mouse(MouseEvent.MOUSE_RELEASED, sibiu.add(60, 40), false));

        assertThat(puzzle()).isEqualTo(before);
    }

    @Test
    void controlClickOpensANodesMenu() {
        openExample("Romania");
        click("#tab-tree");
        click("#tree-swap");
        Spot root = read(() -> ((TreePicture) shell.picture().picture())
                .locateNode(shell.picture().viewport(), shell.picture().frame(), 0)
                .orElseThrow());

        controlClick(read(() -> shell.picture().localToScene(root.x(), root.y())));

        assertThat(openMenu()).contains("Fold or unfold the node");
    }

    @Test
    void aFingerDragsAMarkerWithoutZoomingButAWheelZooms() {
        openExample("Grid A");
        Camera before = camera();

        send(mouse(MouseEvent.MOUSE_PRESSED, inScene("4,5"), false));
        send(scroll(inScene("3,5"), true));
        send(mouse(MouseEvent.MOUSE_DRAGGED, inScene("2,5"), false));
        send(mouse(MouseEvent.MOUSE_RELEASED, inScene("2,5"), false));

        assertThat(puzzle().places().goals()).containsExactly(((MapPuzzle) puzzle()).parsePlace("2,5"));
        assertThat(camera()).isEqualTo(before);

        send(scroll(inScene("3,5"), false));
        assertThat(camera()).isNotEqualTo(before);
    }

    @Test
    void aPinchThatBeginsOnAMarkerZoomsAndLeavesTheMarker() {
        openExample("Grid A");
        Puzzle before = puzzle();
        Camera home = camera();
        Point2D goal = inScene("4,5");
        Point2D above = inScene("3,5");

        send(mouse(MouseEvent.MOUSE_PRESSED, goal, false));
        send(new ZoomEvent(
                ZoomEvent.ZOOM,
                goal.getX(),
                goal.getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                true,
                false,
                1.1,
                1.1,
                pick(goal)));
        send(mouse(MouseEvent.MOUSE_DRAGGED, above, false));
        send(mouse(MouseEvent.MOUSE_RELEASED, above, false));

        assertThat(puzzle()).isEqualTo(before);
        assertThat(camera()).isNotEqualTo(home);
    }

    private void controlClick(Point2D at) {
        send(mouse(MouseEvent.MOUSE_PRESSED, at, true));
        send(mouse(MouseEvent.MOUSE_RELEASED, at, false));
        send(mouse(MouseEvent.MOUSE_CLICKED, at, false));
    }

    private MouseEvent mouse(EventType<MouseEvent> type, Point2D at, boolean popupTrigger) {
        boolean down = type == MouseEvent.MOUSE_PRESSED || type == MouseEvent.MOUSE_DRAGGED;
        return new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                at.getX(),
                at.getY(),
                MouseButton.PRIMARY,
                1,
                false,
                popupTrigger,
                false,
                false,
                down,
                false,
                false,
                false,
                popupTrigger,
                true,
                pick(at));
    }

    private ScrollEvent scroll(Point2D at, boolean finger) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                at.getX(),
                at.getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                finger,
                false,
                0,
                40,
                0,
                40,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                finger ? 1 : 0,
                pick(at));
    }

    private PickResult pick(Point2D at) {
        return read(() -> new PickResult(shell.picture(), at.getX(), at.getY()));
    }

    private void send(Event event) {
        interact(() -> Event.fireEvent(shell.picture(), event));
        settle();
    }

    private Point2D inScene(String place) {
        Point2D onScreen = screenSpot(place);
        return read(() -> shell.picture().localToScene(shell.picture().screenToLocal(onScreen)));
    }

    private List<String> openMenu() {
        return read(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(menu -> ((ContextMenu) menu).getItems().stream())
                .map(MenuItem::getText)
                .toList());
    }

    private Puzzle puzzle() {
        return read(() -> shell.document().scene().puzzle());
    }

    private Camera camera() {
        return read(shell.picture()::camera);
    }
}
