package searchlight.view.window.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.GraphEditor;
import searchlight.controller.edit.Selection;
import searchlight.controller.edit.Tool;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Position;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.graph.GraphPicture;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/**
 * The mouse on a graph. A dragged vertex moves, unless it is dropped on another, which joins them. The Vertex, Edge and Erase
 * tools say what a click does. All else, such as panning or dragging a marker, is left to the picture's own input.
 */
final class GraphGestures {
    private static final double SLACK = 4;
    private static final int LATTICE = 7;

    /** A vertex's centre stays this far inside the picture, so that its box is seen whole. */
    private static final double MARGIN_X = 58;

    private static final double MARGIN_Y = 42;

    private final Shell shell;
    private final PicturePane pane;
    private final GraphEditor editor;
    private final GraphLabels labels;
    private final Selection selection;
    private Focus grabbed = Focus.NONE;
    private Spot pressed = new Spot(0, 0);
    private Spot pointer = pressed;
    private Spot centre = pressed; // of the grabbed vertex, when it was pressed
    private boolean dragging;
    private boolean joining; // the drag draws an edge wherever it goes
    private boolean moved; // the drag has made a step to undo
    private boolean ignoresClick;
    private @Nullable Edge selectedEdge;

    GraphGestures(Shell shell, GraphEditor editor, GraphLabels labels) {
        this.shell = shell;
        this.editor = editor;
        this.labels = labels;
        pane = shell.picture();
        selection = shell.workbench().selection();
    }

    void install() {
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        pane.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        pane.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        pane.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        pane.addEventHandler(MouseEvent.MOUSE_CLICKED, this::click);
        pane.setOverlay(this::drawGesture);
        shell.document().replaced().listen(() -> selectedEdge = null);
    }

    /** The edge that was last clicked, while it is in the graph and no vertex is selected instead. */
    Optional<Edge> selectedEdge() {
        return Optional.ofNullable(selectedEdge)
                .filter(edge -> editable().isPresent()
                        && !selection.selected().isPlace()
                        && editor.graph().edges().contains(edge));
    }

    /** For the keyboard: as a click on the spot, of a coarse lattice, that is furthest from every vertex. */
    void addVertexWhereThereIsRoom() {
        editable().ifPresent(picture -> {
            Box area = pane.viewport().area();
            List<Spot> taken = IntStream.range(0, editor.graph().size())
                    .mapToObj(pane::locate)
                    .flatMap(Optional::stream)
                    .toList();
            Spot spot = IntStream.range(0, LATTICE * LATTICE)
                    .mapToObj(index -> new Spot(
                            area.x() + area.width() * (index % LATTICE + 1) / (LATTICE + 1),
                            area.y() + area.height() * (Math.floorDiv(index, LATTICE) + 1) / (LATTICE + 1)))
                    .max(Comparator.comparingDouble(free ->
                            taken.stream().mapToDouble(free::distanceTo).min().orElse(0)))
                    .orElseThrow();
            pane.holdStill();
            labels.addVertex(positionAt(picture, spot), spot);
        });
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
        ignoresClick = !labels.finish();
        pressed = spot(event);
        dragging = false;
        moved = false;
        selectedEdge = null;
        joining = tool() == Tool.EDGE || event.isShiftDown();
        grabbed = event.getButton() == MouseButton.PRIMARY ? vertexToGrab() : Focus.NONE;
        if (grabbed.isPlace()) {
            centre = pane.locate(grabbed.place()).orElse(pressed);
            pane.requestFocus();
            event.consume();
        }
    }

    /** A press on a marker is for the marker, unless a drawing tool is in hand or the marker is all that the vertex shows. */
    private Focus vertexToGrab() {
        if (tool() == Tool.START || tool() == Tool.GOAL) {
            return Focus.NONE;
        }
        return editable()
                .filter(picture -> tool() != Tool.INSPECT
                        || joining
                        || !picture.isOnMarkerBesideName(pane.viewport(), pane.frame(), pressed))
                .map(picture -> pane.pick(pressed))
                .orElse(Focus.NONE);
    }

    private void drag(MouseEvent event) {
        if (!grabbed.isPlace()) {
            return;
        }
        event.consume();
        pointer = spot(event);
        dragging |= pointer.distanceTo(pressed) > SLACK;
        if (dragging) {
            editable().ifPresent(picture -> shell.attempt(() -> follow(picture)));
        }
    }

    private void follow(GraphPicture picture) {
        Focus target = target(picture);
        selection.hover(target);
        if (!joining && !target.isPlace()) {
            Position position = positionAt(picture, pointer.plus(centre.x() - pressed.x(), centre.y() - pressed.y()));
            if (!position.equals(editor.graph().vertex(grabbed.place()).position())) {
                editor.move(grabbed.place(), position, moved);
                moved = true;
            }
        } else if (moved) {
            // Over another vertex the drag means an edge, so the vertex goes back to where it was.
            shell.document().undo();
            moved = false;
        }
    }

    /** The vertex under the pointer, other than the one being dragged. */
    private Focus target(GraphPicture picture) {
        IntFunction<Optional<Box>> outlines = picture.outlines(pane.viewport(), pane.frame());
        return IntStream.range(0, editor.graph().size())
                .filter(vertex -> vertex != grabbed.place()
                        && outlines.apply(vertex)
                                .filter(box -> box.contains(pointer))
                                .isPresent())
                .mapToObj(Focus::onPlace)
                .findFirst()
                .orElse(Focus.NONE);
    }

    private void release(MouseEvent event) {
        if (!grabbed.isPlace()) {
            return;
        }
        // A busy window may be told of the release but not of the last move before it.
        drag(event);
        int vertex = grabbed.place();
        if (!ignoresClick) {
            editable()
                    .ifPresent(picture -> shell.attempt(() -> {
                        if (dragging) {
                            drop(picture, vertex);
                        } else {
                            clickVertex(vertex, event);
                        }
                    }));
        }
        ignoresClick = true;
        grabbed = Focus.NONE;
        dragging = false;
    }

    private void drop(GraphPicture picture, int from) {
        Focus target = target(picture);
        if (target.isPlace()) {
            selection.select(Focus.NONE);
            labels.join(from, target.place());
        } else if (joining
                && !pane.pick(pointer).isPlace()
                && pane.viewport().area().contains(pointer)) {
            selection.select(Focus.NONE);
            labels.joinNewVertex(from, positionAt(picture, pointer), pointer);
        }
    }

    private void clickVertex(int vertex, MouseEvent event) {
        Focus from = selection.selected();
        if (tool() == Tool.VERTEX || (event.getClickCount() == 2 && tool() != Tool.REMOVE)) {
            selection.select(Focus.NONE);
            labels.editVertex(vertex);
        } else if (tool() == Tool.EDGE && from.isPlace() && from.place() != vertex) {
            selection.select(Focus.NONE);
            labels.join(from.place(), vertex);
        } else {
            shell.workbench().click(vertex, event.isShiftDown());
        }
    }

    /** A click on an edge or on empty space. */
    private void click(MouseEvent event) {
        Spot spot = spot(event);
        if (ignoresClick
                || !event.isStillSincePress()
                || !pane.viewport().area().contains(spot)
                || pane.pick(spot).isPlace()) {
            return;
        }
        editable()
                .ifPresent(picture -> shell.attempt(() -> {
                    Optional<Edge> edge = picture.edgeAt(pane.viewport(), pane.frame(), spot);
                    boolean twice = event.getClickCount() == 2 && tool() == Tool.INSPECT;
                    if (event.getButton() == MouseButton.SECONDARY) {
                        edge.ifPresent(clicked -> showMenu(clicked, event));
                    } else if (edge.isPresent() && !(tool() == Tool.VERTEX && !isOnCost(picture, edge.get(), spot))) {
                        clickEdge(edge.get(), twice);
                    } else if (tool() == Tool.VERTEX || twice) {
                        labels.addVertex(positionAt(picture, spot), spot);
                    }
                }));
    }

    private boolean isOnCost(GraphPicture picture, Edge edge, Spot spot) {
        return picture.costBox(pane.viewport(), pane.frame(), edge)
                .filter(box -> box.contains(spot))
                .isPresent();
    }

    private void clickEdge(Edge edge, boolean twice) {
        if (tool() == Tool.REMOVE) {
            editor.remove(edge);
        } else if (twice || tool() == Tool.EDGE || tool() == Tool.VERTEX) {
            labels.editEdge(edge);
        } else {
            selectedEdge = edge;
        }
    }

    private void showMenu(Edge edge, MouseEvent event) {
        List<Command> commands = List.of(
                new Command("Change the cost or direction", () -> labels.editEdge(edge)),
                new Command("Remove this edge", () -> editor.remove(edge)));
        shell.commands().menuOf(shell, commands).show(shell.stage(), event.getScreenX(), event.getScreenY());
    }

    private void hover(MouseEvent event) {
        pointer = spot(event);
        if (edgeBegunAt().isPlace()) {
            shell.refreshSoon();
        }
    }

    /** The vertex from which an edge is being drawn, by a drag or after a click with the Edge tool. */
    private Focus edgeBegunAt() {
        if (dragging) {
            return joining || selection.hovered().isPlace() ? grabbed : Focus.NONE;
        }
        return tool() == Tool.EDGE ? selection.selected() : Focus.NONE;
    }

    private void drawGesture(Pen pen) {
        editable().ifPresent(picture -> {
            Style line = Style.line(pen.colour(Role.SELECTION), 3);
            if (edgeBegunAt().isPlace()) {
                picture.outlines(pane.viewport(), pane.frame())
                        .apply(edgeBegunAt().place())
                        .filter(box -> !box.contains(pointer))
                        .ifPresent(
                                box -> pen.surface().line(box.exit(box.centre(), pointer), pointer, line.withDashes()));
            }
            selectedEdge()
                    .flatMap(edge -> picture.costBox(pane.viewport(), pane.frame(), edge))
                    .ifPresent(box -> pen.surface().rectangle(box.inset(-4), 6, line));
        });
    }

    private Position positionAt(GraphPicture picture, Spot spot) {
        Box room = pane.viewport().area().inset(MARGIN_Y, MARGIN_X, MARGIN_Y, MARGIN_X);
        return picture.positionAt(pane.viewport(), pane.frame(), room.nearest(spot));
    }

    private Tool tool() {
        return shell.workbench().editor().tool();
    }

    private static Spot spot(MouseEvent event) {
        return new Spot(event.getX(), event.getY());
    }
}
