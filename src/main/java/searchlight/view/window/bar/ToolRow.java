package searchlight.view.window.bar;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.Tool;
import searchlight.model.grid.Grid;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/** The row above the picture: the editing tools on the left, the views on the right. */
public final class ToolRow extends HBox {
    public ToolRow(Shell shell) {
        Editor editor = shell.workbench().editor();
        SegmentedSwitch<Tool> tools = new SegmentedSwitch<>(ToolRow::toolButton, editor::setTool);
        Spinner<Integer> terrain = new Spinner<>(Grid.OPEN + 1, Grid.DEAREST, editor.terrain());
        terrain.setId("terrain-cost");
        terrain.setPrefWidth(68);
        Controls.described(terrain, "The cost of entering painted ground");
        terrain.valueProperty().addListener((property, old, cost) -> editor.setTerrain(cost));

        MenuButton views = Controls.described(new MenuButton(), "Which picture to show");
        views.setId("views");
        views.getStyleClass().add(Styles.FLAT);
        Button fit = Controls.button("", Feather.MAXIMIZE, "Fit the picture (F)");
        fit.setId("fit");
        fit.setOnAction(event -> shell.picture().goHome());
        getChildren().addAll(tools, terrain, Controls.spacer(), views, fit);
        getChildren().addAll(1, shell.commands().toolButtons());
        getStyleClass().add("tool-row");

        shell.onRefresh(frame -> {
            Scene scene = shell.document().scene();
            tools.show(
                    Stream.of(Tool.values())
                            .filter(tool -> tool.appliesTo(scene.puzzle()))
                            .toList(),
                    editor.tool());
            Controls.showIf(terrain, editor.tool() == Tool.TERRAIN);
            showViews(shell, views, scene);
        });
    }

    private static void showViews(Shell shell, MenuButton button, Scene scene) {
        List<View> views = Pictures.views(scene.puzzle());
        Controls.showIf(button, views.size() > 1);
        button.setText(Pictures.viewOf(scene).label());
        if (!views.equals(button.getUserData())) {
            button.setUserData(views);
            button.getItems()
                    .setAll(views.stream()
                            .map(view -> new Command(
                                            view.label(),
                                            () -> shell.workbench().redraw(display -> display.with(view)))
                                    .menuItem(shell))
                            .toList());
        }
    }

    private static ToggleButton toolButton(Tool tool) {
        ToggleButton button = SegmentedSwitch.segment(
                "tool-" + tool.name().toLowerCase(Locale.ROOT).replace('_', '-'), tool.label());
        return Controls.described(button, tool.label() + ": " + tool.hint());
    }
}
