package searchlight.view.window.shell;

import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Lazy;

/** The tab of a panel that slides and the web page show too. Its body is built when it is first on show. */
final class DescribedTab implements SidePanel {
    private final Panel panel;
    private final Lazy<TabBody> body;

    DescribedTab(Panel panel, Supplier<TabBody> maker) {
        this.panel = panel;
        body = new Lazy<>(maker);
    }

    @Override
    public String id() {
        return panel.id();
    }

    @Override
    public String title() {
        return panel.title();
    }

    @Override
    public boolean appliesTo(Frame frame) {
        return panel.appliesTo(frame.scene());
    }

    @Override
    public Node node() {
        return body.get().node();
    }

    @Override
    public Set<String> optionKeys() {
        return body.get().optionKeys();
    }

    @Override
    public void refresh(Frame frame) {
        body.get().refresh(frame);
    }
}
