package searchlight.view.window.shell;

import javafx.scene.Node;
import searchlight.controller.playback.Frame;

/** Something shown to the right of the picture. */
public interface SidePanel {
    /** One short word for its tab, whose id is "tab-" and this in lower case. */
    String title();

    Node node();

    default boolean appliesTo(Frame frame) {
        return true;
    }

    /** Called only while the panel is on show. It must show the frame and nothing left over from another. */
    void refresh(Frame frame);
}
