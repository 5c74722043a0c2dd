package searchlight.view.window.shell;

import javafx.scene.Node;
import searchlight.controller.playback.Frame;

/** Something shown to the right of the picture. */
public interface SidePanel {
    /** How a lesson names it, so it must never change. Its tab has the id "tab-" and this. */
    String id();

    /** One short word for its tab. */
    String title();

    Node node();

    default boolean appliesTo(Frame frame) {
        return true;
    }

    /** Called only while the panel is on show. It must show the frame and nothing left over from another. */
    void refresh(Frame frame);
}
