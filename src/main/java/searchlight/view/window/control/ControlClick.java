package searchlight.view.window.control;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * Turns a Mac's Ctrl+click into the right click that it means. JavaFX reports it as the primary button, and marks only
 * the press as the popup trigger, so the drag, the release and the click that follow must be told by that press.
 */
public final class ControlClick implements EventHandler<MouseEvent> {
    private boolean underWay;

    private ControlClick() {}

    public static void install(Scene scene) {
        scene.addEventFilter(MouseEvent.ANY, new ControlClick());
    }

    @Override
    public void handle(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            underWay = event.isPopupTrigger();
        }
        if (underWay) {
            event.consume();
            Event.fireEvent(event.getTarget(), withSecondaryButton(event));
        }
    }

    private static MouseEvent withSecondaryButton(MouseEvent event) {
        return new MouseEvent(
                event.getEventType(),
                event.getSceneX(),
                event.getSceneY(),
                event.getScreenX(),
                event.getScreenY(),
                MouseButton.SECONDARY,
                event.getClickCount(),
                event.isShiftDown(),
                /* controlDown= */ false,
                event.isAltDown(),
                event.isMetaDown(),
                /* primaryButtonDown= */ false,
                event.isMiddleButtonDown(),
                /* secondaryButtonDown= */ event.isPrimaryButtonDown(),
                event.isSynthesized(),
                event.isPopupTrigger(),
                event.isStillSincePress(),
                event.getPickResult());
    }
}
