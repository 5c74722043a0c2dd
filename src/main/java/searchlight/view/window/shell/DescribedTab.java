package searchlight.view.window.shell;

import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;

/** The tab of a panel that slides and the web page show too. */
public interface DescribedTab extends SidePanel {
    Panel panel();

    @Override
    default String id() {
        return panel().id();
    }

    @Override
    default String title() {
        return panel().title();
    }

    @Override
    default boolean appliesTo(Frame frame) {
        return panel().appliesTo(frame.scene());
    }
}
