package searchlight.controller.panel;

import java.util.List;
import searchlight.controller.playback.Frame;

/** What one panel says of one scene, frame by frame. */
public interface PanelContent {
    /** A list that may be long is cut to about {@code mostRows}. */
    List<PanelPart> at(Frame frame, int mostRows);
}
