package searchlight.view.window.shell;

import java.util.Set;
import javafx.scene.Node;
import searchlight.controller.playback.Frame;

/** What a tab to the right of the picture shows. */
public interface TabBody {
    Node node();

    /** The keys of the scene's options that it has controls for. The settings leave those out while it is on show. */
    default Set<String> optionKeys() {
        return Set.of();
    }

    /** Called only while it is on show. It must show the frame and nothing left over from another. */
    void refresh(Frame frame);
}
