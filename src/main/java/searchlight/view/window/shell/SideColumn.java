package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.StagingKeeper;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.controller.storage.Preferences;
import searchlight.controller.support.Lazy;
import searchlight.controller.support.Signal;
import searchlight.model.scene.Staging;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;

/**
 * The right column: tabs of panels, and beneath them a footer for the selection. A lesson's scenes keep their own; for a
 * bare map it stays as the user left it.
 */
public final class SideColumn extends BorderPane implements StagingKeeper.Part {
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");
    private static final int MOST_ROOMY_TABS = 5;
    private static final double WIDTH = 300;
    private static final double TEXT_SIZE = 13;
    private static final String OPEN = "details-open";
    private static final String TAB = "details-tab";

    private final Signal changed = new Signal();
    private final Appearance appearance;
    private final Preferences preferences;
    private final Document document;
    private final List<SidePanel> panels = new ArrayList<>();
    private final SegmentedSwitch<SidePanel> tabs =
            new SegmentedSwitch<>(panel -> SegmentedSwitch.segment("tab-" + panel.id(), panel.title()), this::open);
    private @Nullable Lazy<SidePanel> footer;
    /** A panel's id. Empty until one has been on show. */
    private String chosen = "";

    private Set<String> optionKeys = Set.of();
    private boolean open;

    SideColumn(Appearance appearance, Preferences preferences, Document document) {
        this.appearance = appearance;
        this.preferences = preferences;
        this.document = document;
        StackPane tabRow = new StackPane(tabs);
        tabRow.getStyleClass().add("side-tabs");
        setTop(tabRow);
        setMinHeight(0);
        getStyleClass().add("side");
    }

    private static boolean wasLeftOpen(Preferences preferences) {
        return Boolean.parseBoolean(preferences.text(OPEN, "false"));
    }

    private static double widthAt(double textScale) {
        return Math.rint(WIDTH * Math.max(1, textScale));
    }

    Signal changed() {
        return changed;
    }

    /** It takes the place of any tab with its id. Until the user picks a tab, the first that applies is on show. */
    public void addTab(SidePanel panel) {
        panels.replaceAll(old -> old.id().equals(panel.id()) ? panel : old);
        if (!panels.contains(panel)) {
            panels.add(panel);
        }
    }

    /** The same for a panel that the exports show too. Its body is made when it is first on show. */
    public void addTab(Panel panel, Supplier<TabBody> maker) {
        addTab(new DescribedTab(panel, maker));
    }

    /** The footer is made when the column is first on show. */
    public void setFooter(Supplier<SidePanel> maker) {
        footer = new Lazy<>(maker);
    }

    public void open(Panel panel) {
        open(panel.id());
    }

    public void open(SidePanel panel) {
        open(panel.id());
    }

    private void open(String id) {
        chosen = id;
        setOpen(true);
    }

    /** The {@link TabBody#optionKeys} of the panel on show. */
    public Set<String> optionKeys() {
        return optionKeys;
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean wanted) {
        open = wanted;
        if (!appearance.isPresenting() && !belongsTo(document.scene().staging())) {
            preferences.put(OPEN, Boolean.toString(open));
            preferences.put(TAB, chosen);
        }
        changed.fire();
    }

    @Override
    public void restore(Staging staging) {
        open = belongsTo(staging) ? !staging.panel().isEmpty() : wasLeftOpen(preferences);
        chosen = staging.panel().isEmpty() ? preferences.text(TAB, "").toLowerCase(Locale.ROOT) : staging.panel();
    }

    @Override
    public Staging describe(Staging staging) {
        return belongsTo(staging) ? describeAsShown(staging) : staging;
    }

    @Override
    public Staging describeAsShown(Staging staging) {
        return staging.withPanel(open ? chosen : "");
    }

    private boolean belongsTo(Staging staging) {
        return !document.lesson().isBareMap() || !staging.panel().isEmpty();
    }

    void refresh(Frame frame, boolean wanted) {
        List<SidePanel> offered =
                panels.stream().filter(panel -> panel.appliesTo(frame)).toList();
        Controls.showIf(this, wanted && isOpen() && !offered.isEmpty());
        optionKeys = Set.of();
        if (!isVisible()) {
            return;
        }
        double width = widthAt(appearance.textScale());
        setMinWidth(width);
        setPrefWidth(width);
        setStyle(appearance.fontStyle(TEXT_SIZE));
        SidePanel shown = offered.stream()
                .filter(panel -> panel.id().equals(chosen))
                .findFirst()
                .orElse(offered.get(0));
        if (chosen.isEmpty()) {
            chosen = shown.id();
            changed.fire();
        }
        tabs.show(offered, shown);
        tabs.pseudoClassStateChanged(CROWDED, offered.size() > MOST_ROOMY_TABS);
        optionKeys = shown.optionKeys();
        setCenter(shown.node());
        shown.refresh(frame);
        setBottom(null);
        if (footer != null && footer.get().appliesTo(frame)) {
            setBottom(footer.get().node());
            footer.get().refresh(frame);
        }
    }
}
