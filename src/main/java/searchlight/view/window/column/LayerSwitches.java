package searchlight.view.window.column;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import searchlight.controller.playback.Frame;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/** Which picture is shown, a switch for each of its layers, and what its heatmap shows. */
final class LayerSwitches {
    private final Shell shell;
    private final VBox list = new VBox(7);
    private final Fold fold = new Fold("layers", "Layers", () -> list);
    private final Map<Layer, CheckBox> switches = new EnumMap<>(Layer.class);
    private final SegmentedSwitch<View> views;
    private final SegmentedSwitch<Heat> heats;

    /** Once the user has said what the heatmap shows, turning it on no longer chooses for them. */
    private boolean heatChosen;

    LayerSwitches(Shell shell) {
        this.shell = shell;
        FlowPane viewRow = new FlowPane();
        viewRow.getStyleClass().add("view-choices");
        views = new SegmentedSwitch<>(
                viewRow,
                view -> SegmentedSwitch.segment("view-" + view.id(), view.label()),
                view -> shell.workbench().redraw(display -> display.with(view)));
        VBox heatList = new VBox();
        heatList.getStyleClass().add("heat-choices");
        heats = new SegmentedSwitch<>(heatList, LayerSwitches::heatButton, heat -> {
            heatChosen = true;
            shell.workbench().redraw(display -> display.with(heat));
        });
    }

    Fold fold() {
        return fold;
    }

    Command command(Layer layer) {
        return new Command(layer.label(), () -> toggle(layer))
                .tickedWhen(() -> scene().display().shows(layer));
    }

    void refresh() {
        if (!fold.isOpen()) {
            return;
        }
        Frame frame = shell.picture().frame();
        Scene scene = frame.scene().withDisplay(scene().display());
        Picture picture = shell.picture().picture();
        views.show(Pictures.views(scene.puzzle()), Pictures.viewOf(scene));
        List<Node> shown = new ArrayList<>(Pictures.views(scene.puzzle()).size() > 1 ? List.of(views) : List.of());
        List<Layer> offered = picture.layers(scene);
        Predicate<Layer> isOn =
                layer -> !offered.contains(layer) || scene.display().shows(layer);
        for (Layer layer : offered) {
            // A layer that refines another is offered only while that one is on.
            boolean applies = switch (layer) {
                case NUMBERS -> isOn.test(Layer.HEATMAP) || picture.hasNumbersOfItsOwn();
                case EQUAL_ARROWS -> isOn.test(Layer.ARROWS);
                case CHEAPEST -> frame.solution().cheapest() != null;
                default -> true;
            };
            if (applies) {
                CheckBox box = switches.computeIfAbsent(layer, this::checkBox);
                box.setSelected(scene.display().shows(layer));
                shown.add(box);
            }
            if (layer == Layer.HEATMAP
                    && isOn.test(layer)
                    && picture.heats(scene).size() > 1) {
                heats.show(picture.heats(scene), scene.display().heat());
                shown.add(heats);
            }
        }
        Controls.setChildren(list, shown);
    }

    private void toggle(Layer layer) {
        boolean on = !scene().display().shows(layer);
        Heat heat = layer == Layer.HEATMAP && on && !heatChosen
                ? firstHeat()
                : scene().display().heat();
        shell.workbench().redraw(display -> display.with(layer, on).with(heat));
    }

    /** What guides this search: h where the algorithm has one, and otherwise the true cost. */
    private Heat firstHeat() {
        Scene scene = scene();
        Heat current = scene.display().heat();
        if (current != Heat.VALUE && current != Heat.H) {
            return current;
        }
        boolean guided = scene.settings().algorithm().uses(Setting.HEURISTIC)
                && shell.picture().picture().heats(scene).contains(Heat.H);
        return guided ? Heat.H : Heat.VALUE;
    }

    private CheckBox checkBox(Layer layer) {
        CheckBox box = new CheckBox(layer.label());
        box.setId("layer-" + layer.id());
        box.setOnAction(event -> toggle(layer));
        return box;
    }

    private static ToggleButton heatButton(Heat heat) {
        RadioButton button = new RadioButton(heat.label());
        button.setId("heat-" + heat.id());
        return button;
    }

    private Scene scene() {
        return shell.document().scene();
    }
}
