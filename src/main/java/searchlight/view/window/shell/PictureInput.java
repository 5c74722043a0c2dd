package searchlight.view.window.shell;

import java.util.Arrays;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.model.problem.Places;
import searchlight.view.draw.Spot;

/** The mouse and the keyboard on a picture: hover, click, drag a marker or paint, else pan or turn; scroll to zoom. */
final class PictureInput {
    private static final double CLICK_SLACK = 4;
    private static final double FINGER_SLACK = 12;
    private static final double ZOOM_PER_SCROLLED_PIXEL = 0.005;
    private static final double KEY_DRAG = 30;

    private final Shell shell;
    private final PicturePane pane;
    private final Workbench workbench;
    private Spot pressed = new Spot(0, 0);
    private Spot last = pressed;
    private boolean editing;
    private boolean moved;
    private boolean pinching;

    PictureInput(Shell shell, PicturePane pane) {
        this.shell = shell;
        this.pane = pane;
        workbench = shell.workbench();
        pane.setOnMouseMoved(event -> workbench.selection().hover(pane.pick(spot(event))));
        pane.setOnMouseExited(event -> workbench.selection().hover(Focus.NONE));
        // A filter, so that it also covers the presses that a feature takes for itself.
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pane.holdStill());
        pane.setOnMousePressed(this::press);
        pane.setOnMouseDragged(this::drag);
        pane.setOnMouseReleased(this::release);
        pane.setOnScroll(this::scroll);
        pane.setOnZoom(this::pinch);
    }

    /** On a touch screen one finger is reported twice, as a drag and as a scroll that coasts on. The drag is enough. */
    private void scroll(ScrollEvent event) {
        if (!event.isDirect()) {
            pane.zoom(Math.exp(event.getDeltaY() * ZOOM_PER_SCROLLED_PIXEL), new Spot(event.getX(), event.getY()));
        } else if (event.getTouchCount() > 1) {
            pane.setCamera(pane.camera().panned(event.getDeltaX(), event.getDeltaY()));
        }
    }

    /** The first finger of a pinch on a touch screen goes on as the mouse, and must neither edit nor click. */
    private void pinch(ZoomEvent event) {
        pinching |= event.isDirect();
        pane.zoom(event.getZoomFactor(), new Spot(event.getX(), event.getY()));
    }

    private void press(MouseEvent event) {
        pane.requestFocus();
        pressed = spot(event);
        last = pressed;
        moved = false;
        editing = false;
        pinching = false;
        Focus focus = pane.pick(pressed);
        if (event.getButton() == MouseButton.PRIMARY
                && focus.isPlace()
                && isCurrent()
                && workbench.mode().isEmpty()) {
            shell.attempt(() -> editing = workbench.editor().press(focus.place()));
        }
    }

    private void drag(MouseEvent event) {
        if (pinching) {
            return;
        }
        Spot spot = spot(event);
        moved |= hasLeftPress(event);
        if (editing) {
            Focus focus = pane.pick(spot);
            workbench.selection().hover(Focus.NONE);
            if (focus.isPlace()) {
                shell.attempt(() -> workbench.editor().dragTo(focus.place()));
            }
        } else if (moved) {
            double dx = spot.x() - last.x();
            double dy = spot.y() - last.y();
            boolean primary = event.getButton() == MouseButton.PRIMARY;
            pane.setCamera(
                    primary
                            ? pane.picture().dragged(pane.camera(), dx, dy)
                            : pane.camera().panned(dx, dy));
            last = spot;
        }
    }

    private void release(MouseEvent event) {
        // A busy window may be told of the release but not of the last move before it.
        if (editing && hasLeftPress(event)) {
            drag(event);
        }
        boolean edited = workbench.editor().release();
        Focus focus = pane.pick(pressed);
        if (moved || edited || pinching) {
            return;
        }
        if (event.getButton() == MouseButton.PRIMARY) {
            click(focus, event.isShiftDown());
        } else if (event.getButton() == MouseButton.SECONDARY && focus.isPlace() && isCurrent()) {
            shell.commands().menuFor(shell, focus.place()).show(shell.stage(), event.getScreenX(), event.getScreenY());
        }
    }

    private void click(Focus focus, boolean adding) {
        // A finger arrives without hovering.
        workbench.selection().hover(focus);
        if (!focus.isPlace()) {
            workbench.selection().select(focus);
        } else if (isCurrent()) {
            shell.attempt(() -> workbench.click(focus.place(), adding));
        }
    }

    /** Shift and the arrows move a cursor, Enter clicks there, and W, A, S and D drag. Says whether the key was one of these. */
    boolean handleKey(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return false;
        }
        Focus cursor = workbench.selection().hovered().equals(Focus.NONE)
                ? workbench.selection().selected()
                : workbench.selection().hovered();
        KeyCode code = event.getCode();
        int dx = axis(code, KeyCode.LEFT, KeyCode.RIGHT);
        int dy = axis(code, KeyCode.UP, KeyCode.DOWN);
        int dragX = axis(code, KeyCode.D, KeyCode.A);
        int dragY = axis(code, KeyCode.S, KeyCode.W);
        if (event.isShiftDown() && code.isArrowKey()) {
            pane.requestFocus();
            moveCursor(pane.picture().beside(pane.viewport(), pane.frame(), cursor, dx, dy));
        } else if (code == KeyCode.ENTER && pane.isFocused() && !cursor.equals(Focus.NONE)) {
            pane.holdStill();
            click(cursor, event.isShiftDown());
        } else if (dragX != 0 || dragY != 0) {
            pane.setCamera(pane.picture().dragged(pane.camera(), dragX * KEY_DRAG, dragY * KEY_DRAG));
        } else {
            return false;
        }
        return true;
    }

    private void moveCursor(Focus focus) {
        workbench.selection().hover(focus);
        if (focus.isPlace() && pane.locate(focus.place()).isEmpty()) {
            pane.setCamera(pane.picture().revealing(pane.viewport(), pane.frame(), focus.place()));
        } else if (focus.isNode()) {
            pane.setCamera(pane.picture().revealingNode(pane.viewport(), pane.frame(), focus.node()));
        }
    }

    /** For a moment after a resize the picture still shows the old map, whose places mean nothing on the new one. */
    private boolean isCurrent() {
        Places shown = pane.frame().puzzle().places();
        Places now = shell.document().scene().puzzle().places();
        int last = now.placeCount() - 1;
        return shown.placeCount() == now.placeCount()
                && (last < 0 || Arrays.equals(shown.coordinates(last), now.coordinates(last)));
    }

    private boolean hasLeftPress(MouseEvent event) {
        return spot(event).distanceTo(pressed) > (event.isSynthesized() ? FINGER_SLACK : CLICK_SLACK);
    }

    private static int axis(KeyCode code, KeyCode negative, KeyCode positive) {
        return code == negative ? -1 : code == positive ? 1 : 0;
    }

    private static Spot spot(MouseEvent event) {
        return new Spot(event.getX(), event.getY());
    }
}
