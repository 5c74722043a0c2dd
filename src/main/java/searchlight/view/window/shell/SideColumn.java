package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.signal.Signal;
import searchlight.controller.storage.Preferences;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;

/** The right column: tabs of panels, and beneath them a footer for the selection. It stays as the user left it. */
public final class SideColumn extends BorderPane {
    private static final double WIDTH = 300;
    private static final double TEXT_SIZE = 13;
    private static final String OPEN = "details-open";
    private static final String TAB = "details-tab";

    private final Signal changed = new Signal();
    private final Appearance appearance;
    private final Preferences preferences;
    private final List<SidePanel> panels = new ArrayList<>();
    private final SegmentedSwitch<SidePanel> tabs = new SegmentedSwitch<>(
            panel -> SegmentedSwitch.segment("tab-" + panel.title().toLowerCase(Locale.ROOT), panel.title()),
            this::open);
    private @Nullable SidePanel footer;
    private String chosen;
    private boolean openAtDesk;
    private boolean openWhenPresenting;

    SideColumn(Appearance appearance, Preferences preferences) {
        this.preferences = preferences;
        openAtDesk = Boolean.parseBoolean(preferences.text(OPEN, "false"));
        chosen = preferences.text(TAB, "");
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
        chosen = panel.title();
        preferences.put(TAB, chosen);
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
            preferences.put(OPEN, Boolean.toString(open));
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
        SidePanel shown = offered.stream()
                .filter(panel -> panel.title().equals(chosen))
                .findFirst()
                .orElse(offered.get(0));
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
