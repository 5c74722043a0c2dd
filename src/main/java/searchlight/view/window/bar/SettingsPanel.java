package searchlight.view.window.bar;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Option;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.picture.Picture;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.Shell;

/** The left column: a control for each of the scene's options, the rare ones folded away, and a switch for each layer. */
public final class SettingsPanel extends ScrollPane {
    private final Shell shell;
    private final Map<String, OptionField> fields = new HashMap<>();
    private final Map<Layer, ToggleSwitch> switches = new EnumMap<>(Layer.class);
    private final VBox main = new VBox(8);
    private final VBox rules = new VBox(8);
    private final VBox layers = new VBox(5);
    private final OptionField heat;
    private List<Object> shownFor = List.of();

    public SettingsPanel(Shell shell) {
        this.shell = shell;
        heat = new OptionField(
                shell,
                (key, text) -> shell.document().amend(shell.document().scene().with(key, text)));
        heat.hideLabel();
        ToggleButton fold = new ToggleButton("Rules", new FontIcon(Feather.CHEVRON_RIGHT));
        fold.setId("rules");
        fold.getStyleClass().setAll("fold");
        VBox content = new VBox(10, main, fold, Controls.label("Layers", "heading"), layers);
        fold.selectedProperty().addListener((property, old, open) -> {
            // Left out until asked for, since even hidden controls slow the launch.
            content.getChildren().remove(rules);
            if (open) {
                content.getChildren().add(content.getChildren().indexOf(fold) + 1, rules);
            }
            fold.getGraphic().setRotate(open ? 90 : 0);
        });

        content.getStyleClass().add("settings");
        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("settings-scroll");
        shell.onRefresh(frame -> refresh(shell.picture().frame()));
    }

    private void refresh(Frame frame) {
        Scene scene = shell.document().scene();
        boolean hasCheaper = frame.solution().cheapest() != null;
        List<Option> options = scene.options();
        List<Object> state = List.of(
                options,
                hasCheaper,
                scene.puzzle().kind(),
                shell.picture().picture().layers(frame.scene()));
        if (!state.equals(shownFor)) {
            shownFor = state;
            fill(main, options, Option.Prominence.MAIN);
            fill(rules, options, Option.Prominence.RARE);
            fillLayers(frame.scene().withDisplay(scene.display()), hasCheaper);
        }
    }

    private void fill(VBox box, List<Option> options, Option.Prominence prominence) {
        List<Node> shown = new ArrayList<>();
        for (Option option : options) {
            if (option.prominence() == prominence) {
                OptionField field =
                        fields.computeIfAbsent(option.key(), key -> new OptionField(shell, shell.workbench()::set));
                field.show(option);
                shown.add(field);
            }
        }
        replace(box, shown);
    }

    /** A layer that refines another is offered only while that one is on. */
    private void fillLayers(Scene scene, boolean hasCheaper) {
        Picture picture = shell.picture().picture();
        List<Layer> offered = picture.layers(scene);
        Predicate<Layer> isOn =
                layer -> !offered.contains(layer) || scene.display().shows(layer);
        List<Node> shown = new ArrayList<>();
        for (Layer layer : offered) {
            boolean applies = switch (layer) {
                case NUMBERS -> isOn.test(Layer.HEATMAP);
                case EQUAL_ARROWS -> isOn.test(Layer.ARROWS);
                case CHEAPEST -> hasCheaper;
                default -> true;
            };
            if (applies) {
                ToggleSwitch toggle = switches.computeIfAbsent(layer, this::layerSwitch);
                toggle.setSelected(scene.display().shows(layer));
                shown.add(toggle);
            }
            if (layer == Layer.HEATMAP
                    && isOn.test(layer)
                    && picture.heats(scene).size() > 1) {
                heat.show(Option.choice(
                        Scene.HEAT,
                        "What the heatmap shows",
                        scene.display().heat(),
                        picture.heats(scene),
                        Option.Prominence.MAIN));
                shown.add(heat);
            }
        }
        replace(layers, shown);
    }

    private ToggleSwitch layerSwitch(Layer layer) {
        ToggleSwitch toggle = new ToggleSwitch(layer.label());
        toggle.setId("layer-" + layer.id());
        toggle.setAccessibleText(layer.label());
        toggle.setMaxWidth(Double.MAX_VALUE);
        // Its label should work too, and not only its thumb.
        toggle.setPickOnBounds(true);
        toggle.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && toggle.isHover()) {
                toggle.fire();
            }
            event.consume();
        });
        toggle.setSelected(shell.document().scene().display().shows(layer));
        toggle.selectedProperty()
                .addListener((property, old, on) -> shell.workbench().redraw(display -> display.with(layer, on)));
        return toggle;
    }

    /** Leaves in place whatever stays, so that it keeps the keyboard's focus. */
    private static void replace(VBox box, List<Node> children) {
        box.getChildren().retainAll(children);
        for (int index = 0; index < children.size(); index++) {
            Node child = children.get(index);
            if (box.getChildren().indexOf(child) != index) {
                box.getChildren().remove(child);
                box.getChildren().add(index, child);
            }
        }
    }
}
