package searchlight.view.window.bar;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.Tool;
import searchlight.controller.support.Lazy;
import searchlight.model.grid.Grid;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.Shell;

/** The row over the picture: the editing tools on the left, and the layers on the right or, in a narrow window, beneath. A second click puts a tool down. */
public final class ToolRow extends Region {
    private static final double LINE = 29;

    private final Shell shell;
    private final Editor editor;
    private final HBox tools = new HBox();
    private final Map<Tool, Command> commands = new EnumMap<>(Tool.class);
    private final Map<Tool, Node> buttons = new EnumMap<>(Tool.class);
    private final Lazy<Node> terrain = new Lazy<>(this::terrainCost);
    private final Lazy<OptionField> payoff = new Lazy<>(this::payoffField);
    private final HBox toolSetting = new HBox(6);
    private final HBox left;
    private final LayerSwitches layers;

    public ToolRow(Shell shell) {
        this.shell = shell;
        editor = shell.workbench().editor();
        layers = new LayerSwitches(shell);
        for (Tool tool : EnumSet.complementOf(EnumSet.of(Tool.INSPECT))) {
            commands.put(
                    tool,
                    new Command(
                                    tool.label() + " tool",
                                    () -> editor.setTool(editor.tool() == tool ? Tool.INSPECT : tool))
                            .unlisted()
                            .shownWhen(() -> editor.tools().contains(tool))
                            .tickedWhen(() -> editor.tool() == tool));
        }
        shell.commands()
                .addToLastGroup(shell, Commands.Heading.EDIT, commands.values().toArray(Command[]::new));
        tools.getStyleClass().add("toggles");

        toolSetting.setAlignment(Pos.CENTER_LEFT);
        HBox.setMargin(toolSetting, new Insets(0, 0, 0, 6));
        left = new HBox(tools, toolSetting, shell.commands().toolButtons());
        left.setAlignment(Pos.CENTER_LEFT);
        left.setFillHeight(false);
        getChildren().addAll(left, layers);
        getStyleClass().add("tool-row");
        setId("tool-row");
        setMinWidth(0);
        shell.onRefresh(frame -> refresh());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        boolean wraps = width >= 0
                && left.prefWidth(-1) + layers.prefWidth(-1) > width - snappedLeftInset() - snappedRightInset();
        return snappedTopInset() + (wraps ? 2 : 1) * LINE;
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        layoutInArea(
                left,
                snappedLeftInset(),
                snappedTopInset(),
                width,
                LINE,
                0,
                Insets.EMPTY,
                false,
                false,
                HPos.LEFT,
                VPos.CENTER);
        layoutInArea(
                layers,
                snappedLeftInset(),
                getHeight() - LINE,
                width,
                LINE,
                0,
                Insets.EMPTY,
                false,
                false,
                HPos.RIGHT,
                VPos.CENTER);
    }

    private void refresh() {
        boolean wanted = !shell.appearance().isPresenting()
                && shell.workbench().driver().isEmpty()
                && shell.workbench().mode().isEmpty();
        if (isVisible() && !wanted) {
            // A click should never edit with a tool that is out of sight.
            editor.setTool(Tool.INSPECT);
        }
        Controls.showIf(this, wanted);
        if (!wanted) {
            return;
        }
        boolean showsMap = !Pictures.viewOf(shell.document().scene()).isTree();
        List<Tool> offered = showsMap ? editor.tools() : List.of();
        Controls.setChildren(
                tools,
                offered.stream()
                        .map(tool -> buttons.computeIfAbsent(tool, this::button))
                        .toList());
        Controls.showIf(tools, !offered.isEmpty());
        showToolSetting();
        layers.refresh();
    }

    private Node button(Tool tool) {
        return requireNonNull(commands.get(tool)).toggle(shell, "tool-" + tool.id(), tool.label());
    }

    private void showToolSetting() {
        Controls.setChildren(
                toolSetting,
                switch (editor.tool()) {
                    case TERRAIN -> List.of(terrain.get());
                    case EXIT -> List.of(payoff.get());
                    default -> List.of();
                });
        if (editor.tool() == Tool.EXIT && !payoff.get().isFocusWithin()) {
            payoff.get().show(Option.typed("payoff", "Payoff", Numbers.plain(editor.payoff()), Option.Prominence.MAIN));
        }
    }

    private OptionField payoffField() {
        OptionField field = new OptionField(shell, (key, text) -> editor.setPayoff(text));
        field.hideLabel();
        field.setPrefWidth(56);
        field.setAlignment(Pos.CENTER);
        return field;
    }

    private Node terrainCost() {
        Spinner<Integer> cost = new Spinner<>(Grid.OPEN + 1, Grid.DEAREST, editor.terrain());
        cost.setId("terrain-cost");
        cost.setPrefWidth(62);
        Controls.described(cost, "The cost of entering painted ground");
        cost.valueProperty().addListener((property, old, value) -> editor.setTerrain(value));
        HBox row = new HBox(6, Controls.label("Cost", "quiet"), cost);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
