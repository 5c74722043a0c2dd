package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.signal.Signal;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;

/** The right column: tabs of panels, and beneath them a footer for the selection. */
public final class SideColumn extends BorderPane {
    private static final double WIDTH = 300;
    private static final double TEXT_SIZE = 13;

    private final Signal changed = new Signal();
    private final Appearance appearance;
    private final List<SidePanel> panels = new ArrayList<>();
    private final SegmentedSwitch<SidePanel> tabs = new SegmentedSwitch<>(
            panel -> SegmentedSwitch.segment("tab-" + panel.title().toLowerCase(Locale.ROOT), panel.title()),
            this::open);
    private @Nullable SidePanel footer;
    private @Nullable SidePanel chosen;
    private boolean openAtDesk = true;
    private boolean openWhenPresenting;

    SideColumn(Appearance appearance) {
        this.appearance = appearance;
        StackPane tabRow = new StackPane(tabs);
        tabRow.getStyleClass().add("side-tabs");
        setTop(tabRow);
        setMinHeight(0);
        getStyleClass().add("side");
    }

    Signal changed() {
        return changed;
    }

    /** Until the user picks a tab, the first that applies is on show. */
    public void addTab(SidePanel panel) {
        panels.add(panel);
    }

    public void setFooter(SidePanel panel) {
        footer = panel;
    }

    public void open(SidePanel panel) {
        chosen = panel;
        setOpen(true);
    }

    /** Presenting has its own choice, which begins closed. */
    public boolean isOpen() {
        return appearance.isPresenting() ? openWhenPresenting : openAtDesk;
    }

    public void setOpen(boolean open) {
        if (appearance.isPresenting()) {
            openWhenPresenting = open;
        } else {
            openAtDesk = open;
        }
        changed.fire();
    }

    void refresh(Frame frame, boolean wanted) {
        List<SidePanel> offered =
                panels.stream().filter(panel -> panel.appliesTo(frame)).toList();
        Controls.showIf(this, wanted && isOpen() && !offered.isEmpty());
        if (!isVisible()) {
            return;
        }
        double width = Math.rint(WIDTH * Math.max(1, appearance.textScale()));
        setMinWidth(width);
        setPrefWidth(width);
        setStyle(appearance.fontStyle(TEXT_SIZE));
        SidePanel shown = chosen != null && offered.contains(chosen) ? chosen : offered.get(0);
        tabs.show(offered, shown);
        setCenter(shown.node());
        shown.refresh(frame);
        setBottom(null);
        if (footer != null && footer.appliesTo(frame)) {
            setBottom(footer.node());
            footer.refresh(frame);
        }
    }
}
