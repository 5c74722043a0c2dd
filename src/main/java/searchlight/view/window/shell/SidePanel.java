package searchlight.view.window.shell;

import java.util.Set;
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

    /** The keys of the scene's options that it has controls for. The settings leave those out while it is on show. */
    default Set<String> optionKeys() {
        return Set.of();
    }

    /** Called only while the panel is on show. It must show the frame and nothing left over from another. */
    void refresh(Frame frame);
}
