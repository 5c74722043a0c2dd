package searchlight.view.window.graph;

import java.util.Optional;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import searchlight.controller.edit.GraphEditor;
import searchlight.controller.selection.Focus;
import searchlight.model.graph.Position;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;
import searchlight.view.picture.graph.GraphPicture;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/**
 * The mouse on a graph. Dragging a vertex moves it, dragging with Shift to another joins them, and a double click edits a
 * vertex or an edge, or adds a vertex. All else, such as dragging a marker, is left to the picture's own input.
 */
final class GraphGestures {
    private static final double SLACK = 4;

    private final Shell shell;
    private final PicturePane pane;
    private final GraphEditor editor;
    private final GraphForms forms;
    private Focus grabbed = Focus.NONE;
    private Spot pressed = new Spot(0, 0);
    private Spot centre = pressed;
    private boolean joining;
    private boolean dragging;
    private boolean moved;

    GraphGestures(Shell shell, GraphEditor editor, GraphForms forms) {
        this.shell = shell;
        this.editor = editor;
        this.forms = forms;
        pane = shell.picture();
    }

    void install() {
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        pane.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        pane.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        pane.addEventHandler(MouseEvent.MOUSE_CLICKED, this::click);
    }

    /** The picture, if it shows the document's graph as it now is and no mode has taken over the mouse. */
    private Optional<GraphPicture> editable() {
        return pane.picture() instanceof GraphPicture picture
                        && editor.hasGraph()
                        && pane.frame().puzzle().places().placeCount()
                                == editor.graph().size()
                        && shell.workbench().mode().isEmpty()
                ? Optional.of(picture)
                : Optional.empty();
    }

    private void press(MouseEvent event) {
        pressed = spot(event);
        dragging = false;
        moved = false;
        joining = event.isShiftDown();
        boolean grabs = event.getButton() == MouseButton.PRIMARY
                && editable()
                        .filter(picture -> !picture.isOnMarker(pane.viewport(), pane.frame(), pressed))
                        .isPresent();
        grabbed = grabs ? pane.pick(pressed) : Focus.NONE;
        centre = grabbed.isPlace() ? pane.locate(grabbed.place()).orElse(pressed) : pressed;
    }

    private void drag(MouseEvent event) {
        if (!grabbed.isPlace()) {
            return;
        }
        event.consume();
        if (!dragging && spot(event).distanceTo(pressed) > SLACK) {
            dragging = true;
            if (joining) {
                shell.workbench().selection().select(grabbed);
            } else {
                editable().ifPresent(GraphPicture::holdStill);
            }
        }
        if (dragging && joining) {
            shell.workbench().selection().hover(pane.pick(spot(event)));
        } else if (dragging) {
            editable().ifPresent(picture -> move(picture, spot(event)));
        }
    }

    private void move(GraphPicture picture, Spot pointer) {
        Box area = pane.viewport().area();
        Spot spot = new Spot(
                Math.max(area.x(), Math.min(area.right(), pointer.x() + centre.x() - pressed.x())),
                Math.max(area.y(), Math.min(area.bottom(), pointer.y() + centre.y() - pressed.y())));
        Position position = picture.positionAt(pane.viewport(), pane.frame(), spot);
        if (!position.equals(editor.graph().vertex(grabbed.place()).position())) {
            editor.move(grabbed.place(), position, moved);
            moved = true;
        }
    }

    private void release(MouseEvent event) {
        if (dragging) {
            event.consume();
            shell.workbench().editor().release();
            if (pane.picture() instanceof GraphPicture picture) {
                picture.letGo();
            }
            shell.refreshSoon();
            Focus target = pane.pick(spot(event));
            if (joining
                    && target.isPlace()
                    && !target.equals(grabbed)
                    && editable().isPresent()) {
                forms.join(grabbed.place(), target.place());
            }
        }
        grabbed = Focus.NONE;
        dragging = false;
    }

    private void click(MouseEvent event) {
        Spot spot = spot(event);
        if (event.getButton() != MouseButton.PRIMARY
                || event.getClickCount() != 2
                || !event.isStillSincePress()
                || !pane.viewport().area().contains(spot)) {
            return;
        }
        editable().ifPresent(picture -> {
            Focus focus = pane.pick(spot);
            if (focus.isPlace()) {
                forms.editVertex(focus.place());
            } else {
                picture.edgeAt(pane.viewport(), pane.frame(), spot)
                        .ifPresentOrElse(
                                forms::editEdge,
                                () -> forms.addVertex(picture.positionAt(pane.viewport(), pane.frame(), spot)));
            }
        });
    }

    private static Spot spot(MouseEvent event) {
        return new Spot(event.getX(), event.getY());
    }
}
