package searchlight.view.window.shell;

import searchlight.controller.playback.Frame;

/** Something shown to the right of the picture, with its name. */
public interface SidePanel extends TabBody {
    /** How a lesson names it, so it must never change. Its tab has the id "tab-" and this. */
    String id();

    /** One short word for its tab. */
    String title();

    boolean appliesTo(Frame frame);
}
