package searchlight.view.window.column;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.Tool;
import searchlight.model.grid.Grid;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.Shell;

/** The editing tools. Folding them away puts the tool down, so that a click never edits with a tool that is out of sight. */
final class ToolBox {
    private final Shell shell;
    private final Editor editor;
    private final Fold fold = new Fold("tools", "Tools", this::build);
    private Runnable update = () -> {};

    ToolBox(Shell shell) {
        this.shell = shell;
        editor = shell.workbench().editor();
        fold.onToggle(open -> {
            if (!open) {
                editor.setTool(Tool.INSPECT);
            }
        });
    }

    Fold fold() {
        return fold;
    }

    void refresh() {
        Controls.showIf(fold, shell.document().scene().puzzle().places().placeCount() > 0);
        if (editor.tool() != Tool.INSPECT) {
            fold.setOpen(true);
        }
        if (fold.isOpen()) {
            update.run();
        }
    }

    private Node build() {
        TilePane grid = new TilePane();
        grid.getStyleClass().add("tool-grid");
        SegmentedSwitch<Tool> tools = new SegmentedSwitch<>(grid, ToolBox::toolButton, editor::setTool);
        Label hint = Controls.paragraph("", "hint");
        hint.setId("tool-hint");
        Node terrain = terrainCost();
        OptionField payoff = new OptionField(shell, (key, text) -> editor.setPayoff(text));
        update = () -> {
            tools.show(
                    Stream.of(Tool.values())
                            .filter(tool ->
                                    tool.appliesTo(shell.document().scene().puzzle()))
                            .toList(),
                    editor.tool());
            hint.setText(editor.tool().hint());
            Controls.showIf(terrain, editor.tool() == Tool.TERRAIN);
            Controls.showIf(payoff, editor.tool() == Tool.EXIT);
            if (!payoff.isFocusWithin()) {
                payoff.show(Option.typed("payoff", "Payoff", Numbers.plain(editor.payoff()), Option.Prominence.MAIN));
            }
        };
        return new VBox(6, tools, terrain, payoff, hint, shell.commands().toolButtons());
    }

    private Node terrainCost() {
        Spinner<Integer> cost = new Spinner<>(Grid.OPEN + 1, Grid.DEAREST, editor.terrain());
        cost.setId("terrain-cost");
        cost.setPrefWidth(68);
        Controls.described(cost, "The cost of entering painted ground");
        cost.valueProperty().addListener((property, old, value) -> editor.setTerrain(value));
        HBox row = new HBox(Controls.label("Cost to enter"), Controls.spacer(), cost);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static ToggleButton toolButton(Tool tool) {
        ToggleButton button = SegmentedSwitch.segment(
                "tool-" + tool.name().toLowerCase(Locale.ROOT).replace('_', '-'), tool.label());
        button.setMaxWidth(Double.MAX_VALUE);
        return Controls.described(button, tool.label() + ": " + tool.hint());
    }
}
