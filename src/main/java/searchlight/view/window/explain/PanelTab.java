package searchlight.view.window.explain;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Lazy;
import searchlight.model.run.Budget;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.DescribedTab;
import searchlight.view.window.shell.Shell;

/** A tab that shows what a {@link Panel} says, under any tick boxes that the window adds. */
public final class PanelTab implements DescribedTab {
    private static final int MOST_ROWS = 100;

    private final Shell shell;
    private final Panel panel;
    private final List<CheckBox> boxes;
    private final Consumer<Frame> refreshBoxes;
    private final Lazy<Body> body = new Lazy<>(Body::new);

    public PanelTab(Shell shell, Panel panel, List<CheckBox> boxes, Consumer<Frame> refreshBoxes) {
        this.shell = shell;
        this.panel = panel;
        this.boxes = boxes;
        this.refreshBoxes = refreshBoxes;
    }

    /** Gives every panel a plain tab. A feature that has controls for one then adds its own in that tab's place. */
    public static void install(Shell shell) {
        for (Panel panel : Panel.values()) {
            shell.side().addTab(new PanelTab(shell, panel, List.of(), frame -> {}));
        }
    }

    @Override
    public Panel panel() {
        return panel;
    }

    @Override
    public Node node() {
        return body.get();
    }

    @Override
    public void refresh(Frame frame) {
        refreshBoxes.accept(frame);
        body.get().show(frame);
    }

    private final class Body extends VBox {
        private final PanelView view = new PanelView(shell);
        private final ScrollPane scroll = new ScrollPane(view);
        private final FlowPane boxRow = new FlowPane(14, 4);

        Body() {
            view.setId(panel.id());
            scroll.setFitToWidth(true);
            scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            scroll.setAccessibleText(panel.title());
            setVgrow(scroll, Priority.ALWAYS);
            boxRow.getChildren().addAll(boxes);
            getChildren().addAll(boxRow, scroll);
            setMinHeight(0);
            getStyleClass().add("panel-tab");
        }

        void show(Frame frame) {
            Controls.showIf(boxRow, boxes.stream().anyMatch(Node::isVisible));
            double seconds = frame.scene().settings().seconds();
            if (view.show(
                    panel.content(frame.scene(), () -> Budget.ofSeconds(seconds))
                            .at(frame, MOST_ROWS),
                    frame)) {
                view.revealLit(scroll);
            }
        }
    }
}
