package searchlight.view.window.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.panel.PanelPart.Chips;
import searchlight.controller.panel.PanelPart.Drawing;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.controller.playback.Frame;
import searchlight.view.picture.catalog.PanelDrawings;
import searchlight.view.window.compare.SmallCanvas;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Shows a panel's parts in the window. A part's look is its style class. */
public final class PanelView extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");

    private final Shell shell;
    private List<PanelPart> shown = List.of();

    public PanelView(Shell shell) {
        this.shell = shell;
        getStyleClass().add("parts");
        setMinHeight(USE_PREF_SIZE);
    }

    /** Only the parts that have changed are made again. With no parts it gives up its room. Returns whether any changed. */
    public boolean show(List<PanelPart> parts, Frame frame) {
        boolean changed = !parts.equals(shown);
        List<Node> nodes = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            PanelPart part = parts.get(index);
            boolean kept = index < shown.size() && shown.get(index).equals(part);
            nodes.add(kept ? getChildren().get(index) : node(part));
            if (part instanceof Drawing drawing && nodes.get(index) instanceof SmallCanvas canvas) {
                PanelDrawings.Painter painter = PanelDrawings.painter(drawing, frame.scene());
                canvas.show((pen, room) -> painter.paint(pen, room, frame));
            }
        }
        shown = parts;
        Controls.setChildren(this, nodes);
        Controls.showIf(this, !parts.isEmpty());
        return changed;
    }

    /** Scrolls the pane that holds it, so that the last lit line or the current chip is in the middle. */
    public void revealLit(ScrollPane scroll) {
        scroll.applyCss();
        scroll.layout();
        double inView = scroll.getViewportBounds().getHeight();
        double hidden = getHeight() - inView;
        double middle = lookupAll(".paragraph.lit, .chip:current").stream()
                .map(node -> sceneToLocal(node.localToScene(node.getLayoutBounds())))
                .mapToDouble(Bounds::getCenterY)
                .max()
                .orElse(-1);
        if (hidden > 0 && middle >= 0) {
            scroll.setVvalue(Math.max(0, Math.min(1, (middle - inView / 2) / hidden)));
        }
    }

    private Node node(PanelPart part) {
        if (part instanceof Paragraph paragraph) {
            return paragraph(paragraph);
        }
        if (part instanceof Table table) {
            return table(table);
        }
        return part instanceof Chips chips ? chips(chips) : canvas((Drawing) part);
    }

    private static Node paragraph(Paragraph paragraph) {
        Look look = paragraph.look();
        Label label = Controls.paragraph(paragraph.text(), "paragraph", styleClass(look));
        label.setId(paragraph.id().isEmpty() ? null : paragraph.id());
        label.setMaxWidth(Double.MAX_VALUE);
        label.setStyle("-fx-label-padding: 0 0 0 " + paragraph.depth() + "em;");
        label.setAccessibleHelp(look == Look.LIT ? "Running now" : "");
        if (look == Look.PASSED || look == Look.FAILED) {
            label.setGraphic(new FontIcon(look == Look.PASSED ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE));
        }
        return label;
    }

    private static Node table(Table table) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("table");
        List<Row> rows = table.rows();
        for (int line = 0; line < rows.size(); line++) {
            Row row = rows.get(line);
            Region band = new Region();
            band.getStyleClass().addAll("band", styleClass(row.look()));
            grid.add(band, 0, line, GridPane.REMAINING, 1);
            for (int column = 0; column < row.cells().size(); column++) {
                Label cell = Controls.paragraph(row.cells().get(column));
                if (line == 0) {
                    cell.getStyleClass().add(row.look() == Look.QUIET ? "quiet" : "heading");
                }
                cell.setMinWidth(column == 0 ? 0 : USE_PREF_SIZE);
                GridPane.setHgrow(cell, column == 0 ? Priority.ALWAYS : Priority.NEVER);
                GridPane.setHalignment(cell, table.wordColumns().contains(column) ? HPos.LEFT : HPos.RIGHT);
                GridPane.setMargin(cell, new Insets(1, 6, 1, 8));
                grid.add(cell, column, line);
            }
        }
        return grid;
    }

    private static Node chips(Chips chips) {
        FlowPane flow = new FlowPane();
        flow.getStyleClass().add("chips");
        for (int index = 0; index < chips.labels().size(); index++) {
            Label chip = Controls.label(chips.labels().get(index), "chip");
            chip.pseudoClassStateChanged(CURRENT, index == chips.current());
            chip.pseudoClassStateChanged(AHEAD, chips.current() >= 0 && index > chips.current());
            flow.getChildren().add(chip);
        }
        return flow;
    }

    private Node canvas(Drawing drawing) {
        SmallCanvas canvas = new SmallCanvas(shell);
        canvas.setAccessibleText(drawing.description());
        canvas.minHeightProperty().bind(widthProperty().multiply(PanelDrawings.heightShare(drawing)));
        return canvas;
    }

    private static String styleClass(Look look) {
        return look.name().toLowerCase(Locale.ROOT);
    }
}
