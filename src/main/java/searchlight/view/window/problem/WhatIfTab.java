package searchlight.view.window.problem;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SliderRule;
import searchlight.controller.support.Lazy;
import searchlight.view.window.shell.DescribedTab;
import searchlight.view.window.shell.Shell;

/** The What-if panel with sliders for its rules. It is built when first shown, and scrolls. */
final class WhatIfTab implements DescribedTab {
    private final Lazy<WhatIfPanel> panel;
    private final Lazy<ScrollPane> scroll = new Lazy<>(this::scroller);

    WhatIfTab(Shell shell) {
        panel = new Lazy<>(() -> new WhatIfPanel(shell));
    }

    @Override
    public Panel panel() {
        return Panel.WHAT_IF;
    }

    @Override
    public Node node() {
        return scroll.get();
    }

    @Override
    public Set<String> optionKeys() {
        return Stream.of(SliderRule.values()).map(SliderRule::key).collect(Collectors.toSet());
    }

    @Override
    public void refresh(Frame frame) {
        panel.get().show(frame);
    }

    private ScrollPane scroller() {
        panel.get().getStyleClass().add("side-panel");
        ScrollPane scroller = new ScrollPane(panel.get());
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.getStylesheets()
                .add(requireNonNull(WhatIfTab.class.getResource("slippery.css")).toExternalForm());
        return scroller;
    }
}
