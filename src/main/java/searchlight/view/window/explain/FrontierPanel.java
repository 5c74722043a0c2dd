package searchlight.view.window.explain;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.Selection;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Memo;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** The Frontier panel with every row, to scroll through and pick from. Only the rows in view are ever worked out. */
final class FrontierPanel implements TabBody {
    private static final int SAMPLED_ROWS = 200;

    private final Shell shell;
    private final Label heading = Controls.paragraph("", "quiet");
    private final Label key = Controls.paragraph("+ added    ↓ improved    ↺ reopened", "quiet", "frontier-key");
    private final RowView titles = new RowView();
    private final EqualRows<RowCell> list = new EqualRows<>(RowCell::new, RowCell::show);
    private final VBox root = new VBox(heading, titles, list, key);
    private @Nullable Shown shown;
    private final Memo<RowLayout> lastLayout = new Memo<>();

    private record Shown(Frame frame, FrontierTable table, RowLayout layout) {}

    FrontierPanel(Shell shell) {
        this.shell = shell;
        list.setId("frontier");
        list.setAccessibleText("Frontier");
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::moveSelection);
        heading.setId("frontier-heading");
        titles.getStyleClass().add("frontier-titles");
        VBox.setVgrow(list, Priority.ALWAYS);
        root.setMinHeight(0);
        root.getStyleClass().add("frontier-panel");
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        Moment moment = frame.moment();
        Stream.of(titles, list, key).forEach(part -> Controls.showIf(part, moment != null));
        if (moment == null) {
            shown = null;
            lastLayout.forget();
            heading.setText(FrontierTable.NO_SEARCH);
            return;
        }
        FrontierTable table = new FrontierTable(moment, frame.prompt());
        double scale = shell.appearance().textScale();
        RowLayout layout = lastLayout.get(
                List.of(moment.trace(), scale),
                () -> RowLayout.fitting(
                        table.titles(), table.sample(SAMPLED_ROWS), shell.side().getPrefWidth(), scale));
        shown = new Shown(frame, table, layout);
        heading.setText(table.heading());
        titles.show(
                layout.withoutDiagrams(),
                "",
                FrontierTable.NODE_TITLE,
                table.titles(),
                layout.lines() == 1 ? FrontierTable.PARENT_TITLE : "");
        list.show(table.size(), layout.height());
    }

    private void moveSelection(KeyEvent event) {
        Shown now = current();
        boolean vertical = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN;
        if (!vertical || now == null || now.table().size() == 0) {
            return;
        }
        Selection selection = shell.workbench().selection();
        int from = now.table().indexOf(selection.selected().node());
        int to = Math.max(0, Math.min(now.table().size() - 1, from + (event.getCode() == KeyCode.UP ? -1 : 1)));
        selection.select(Focus.onNode(now.table().row(to).node()));
        list.centreOn(to);
        event.consume();
    }

    /** Frames share a cursor, which may have moved on since the last refresh; the next one is then on its way. */
    private @Nullable Shown current() {
        return shown != null && shown.table().isCurrent() ? shown : null;
    }

    private final class RowCell extends Pane {
        private final RowView view = new RowView();
        private Focus focus = Focus.NONE;

        RowCell() {
            getChildren().add(view);
            getStyleClass().add("list-cell");
            setAccessibleRole(AccessibleRole.LIST_ITEM);
            Selection selection = shell.workbench().selection();
            setOnMouseMoved(event -> selection.hover(focus));
            setOnMouseExited(event -> selection.hover(Focus.NONE));
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                list.requestFocus();
                selection.select(selection.selected().equals(focus) ? Focus.NONE : focus);
                event.consume();
            });
        }

        void show(int index) {
            Shown now = current();
            if (now == null) {
                return;
            }
            FrontierTable.Row row = now.table().row(index);
            Frame frame = now.frame();
            focus = Focus.onNode(row.node());
            view.show(now.layout(), row, shell.appearance().palette());
            view.light(frame.lights(frame.hovered(), row.node()), frame.lights(frame.selected(), row.node()));
            setAccessibleText(now.table().describe(row));
        }
    }
}
