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
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** A tab that shows what a {@link Panel} says, under any tick boxes that the window adds. */
public final class PanelTab implements TabBody {
    private static final int MOST_ROWS = 100;

    private final Panel panel;
    private final List<CheckBox> boxes;
    private final Consumer<Frame> refreshBoxes;
    private final PanelView view;
    private final ScrollPane scroll;
    private final FlowPane boxRow = new FlowPane(14, 4);
    private final VBox root;

    public PanelTab(Shell shell, Panel panel, List<CheckBox> boxes, Consumer<Frame> refreshBoxes) {
        this.panel = panel;
        this.boxes = boxes;
        this.refreshBoxes = refreshBoxes;
        view = new PanelView(shell);
        view.setId(panel.id());
        scroll = new ScrollPane(view);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setAccessibleText(panel.title());
        VBox.setVgrow(scroll, Priority.ALWAYS);
        boxRow.getChildren().addAll(boxes);
        root = new VBox(boxRow, scroll);
        root.setMinHeight(0);
        root.getStyleClass().add("panel-tab");
    }

    /** Gives every panel a plain tab. A feature that has controls for one then adds its own in that tab's place. */
    public static void install(Shell shell) {
        for (Panel panel : Panel.values()) {
            shell.side().addTab(panel, () -> new PanelTab(shell, panel, List.of(), frame -> {}));
        }
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        refreshBoxes.accept(frame);
        Controls.showIf(boxRow, boxes.stream().anyMatch(Node::isVisible));
        if (view.show(
                panel.content(frame.scene(), frame.scene().settings()::newBudget)
                        .at(frame, MOST_ROWS),
                frame)) {
            view.revealLit(scroll);
        }
    }
}
