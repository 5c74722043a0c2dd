package searchlight.view.window.slippery;

import static java.util.Objects.requireNonNull;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import searchlight.controller.playback.Frame;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.window.control.Lazy;
import searchlight.view.window.shell.SidePanel;

/** A side tab that only slippery grids have. Its panel is built when first shown, and scrolls. */
final class SlipperyTab<T extends Node> implements SidePanel {
    private final String id;
    private final String title;
    private final Lazy<T> panel;
    private final Lazy<ScrollPane> scroll = new Lazy<>(this::scroller);
    private final BiConsumer<T, Frame> show;

    SlipperyTab(String id, String title, Supplier<T> maker, BiConsumer<T, Frame> show) {
        this.id = id;
        this.title = title;
        panel = new Lazy<>(maker);
        this.show = show;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Node node() {
        return scroll.get();
    }

    @Override
    public boolean appliesTo(Frame frame) {
        return frame.puzzle() instanceof SlipperyPuzzle;
    }

    @Override
    public void refresh(Frame frame) {
        show.accept(panel.get(), frame);
    }

    private ScrollPane scroller() {
        panel.get().getStyleClass().add("side-panel");
        ScrollPane scroller = new ScrollPane(panel.get());
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.getStylesheets()
                .add(requireNonNull(SlipperyTab.class.getResource("slippery.css"))
                        .toExternalForm());
        return scroller;
    }
}
