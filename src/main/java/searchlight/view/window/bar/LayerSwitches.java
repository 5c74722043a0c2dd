package searchlight.view.window.bar;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Buttons for the heatmap and the policy's arrows, and a menu of the picture's views and other layers. */
final class LayerSwitches extends HBox {
    private final Shell shell;
    private final Map<Layer, Command> layers = new EnumMap<>(Layer.class);
    private final Map<View, Command> views = new EnumMap<>(View.class);
    private final MenuButton heats = Controls.menuButton("heats", "", this::heatItems);
    private final HBox toggles = new HBox();
    private final Node heatmap;
    private final Node arrows;

    /** Once the user has said what the heatmap shows, turning it on no longer chooses for them. */
    private boolean heatChosen;

    /** The display as the last switch left it, if its heatmap's quantity was chosen for the user. */
    private @Nullable Display guessed;

    LayerSwitches(Shell shell) {
        super(4);
        this.shell = shell;
        for (Layer layer : Layer.values()) {
            layers.put(
                    layer,
                    new Command(layer.label(), () -> toggle(layer))
                            .unlisted()
                            .shownWhen(() -> applies(layer))
                            .tickedWhen(() -> scene().display().shows(layer)));
        }
        for (View view : View.values()) {
            views.put(
                    view,
                    new Command(view.label(), () -> shell.workbench().redraw(display -> display.with(view)))
                            .unlisted()
                            .shownWhen(() -> hasViews()
                                    && Pictures.views(scene().puzzle()).contains(view))
                            .tickedWhen(() -> Pictures.viewOf(scene()) == view));
        }
        shell.commands()
                .addSubmenu(
                        shell,
                        Commands.Heading.VIEW,
                        "Layers",
                        Stream.concat(layers.values().stream(), views.values().stream())
                                .toList());
        heatmap = command(Layer.HEATMAP).key("H").toggle(shell, "layer-heatmap", "Heatmap");
        arrows = command(Layer.ARROWS).key("P").toggle(shell, "layer-arrows", "Arrows");
        toggles.getChildren().addAll(heatmap, arrows);
        toggles.getStyleClass().add("toggles");
        heats.setAccessibleText("What the heatmap shows");
        // The list of quantities comes and goes on the left, so that the buttons stay under the pointer.
        getChildren().addAll(heats, toggles, Controls.menuButton("layers", "Layers", this::layerItems));
        setAlignment(Pos.CENTER_RIGHT);
        setFillHeight(false);
    }

    void refresh() {
        Controls.showIf(heatmap, applies(Layer.HEATMAP));
        Controls.showIf(arrows, applies(Layer.ARROWS));
        Controls.showIf(toggles, heatmap.isVisible() || arrows.isVisible());
        Controls.showIf(
                heats,
                heatmap.isVisible()
                        && scene().display().shows(Layer.HEATMAP)
                        && offeredHeats().size() > 1);
        heats.setText(scene().display().heat().label());
    }

    private List<MenuItem> layerItems() {
        List<MenuItem> items = new ArrayList<>();
        views.forEach((view, command) -> items.add(item("view-" + view.id(), command)));
        items.add(new SeparatorMenuItem());
        offeredLayers().stream()
                .filter(layer -> layer != Layer.HEATMAP && layer != Layer.ARROWS)
                .forEach(layer -> items.add(item("layer-" + layer.id(), command(layer))));
        Commands.hideWhatIsEmpty(items);
        return items;
    }

    private List<MenuItem> heatItems() {
        return offeredHeats().stream()
                .map(heat -> item(
                        "heat-" + heat.id(),
                        new Command(heat.label(), () -> choose(heat))
                                .tickedWhen(() -> scene().display().heat() == heat)))
                .toList();
    }

    private MenuItem item(String id, Command command) {
        MenuItem item = Commands.itemsOf(shell, List.of(command)).get(0);
        item.setId(id);
        return item;
    }

    /** A layer that refines another is offered only while that one is on. */
    private boolean applies(Layer layer) {
        List<Layer> offered = offeredLayers();
        Predicate<Layer> isOn =
                other -> !offered.contains(other) || scene().display().shows(other);
        return offered.contains(layer)
                && switch (layer) {
                    case NUMBERS ->
                        isOn.test(Layer.HEATMAP) || shell.picture().picture().hasNumbersOfItsOwn();
                    case EQUAL_ARROWS -> isOn.test(Layer.ARROWS);
                    case CHEAPEST -> shell.picture().frame().solution().cheapest() != null;
                    default -> true;
                };
    }

    private void choose(Heat heat) {
        heatChosen = true;
        shell.workbench().redraw(display -> display.with(heat));
    }

    private void toggle(Layer layer) {
        Display before = scene().display();
        Display switched = before.with(layer, !before.shows(layer));
        boolean guessing =
                !heatChosen && switched.shows(Layer.HEATMAP) && (layer == Layer.HEATMAP || before.equals(guessed));
        Display after = guessing ? switched.with(likelyHeat(switched)) : switched;
        guessed = guessing ? after : null;
        shell.workbench().redraw(display -> after);
    }

    /** The arrows lead down the true cost, and would seem to climb h. Without them, it is what guides this search. */
    private Heat likelyHeat(Display display) {
        if (display.heat() != Heat.VALUE && display.heat() != Heat.H) {
            return display.heat();
        }
        boolean guided = scene().settings().algorithm().uses(Setting.HEURISTIC)
                && offeredHeats().contains(Heat.H);
        return guided && !display.shows(Layer.ARROWS) ? Heat.H : Heat.VALUE;
    }

    private boolean hasViews() {
        return Pictures.views(scene().puzzle()).size() > 1;
    }

    private List<Layer> offeredLayers() {
        return shell.picture().picture().layers(sceneInPicture());
    }

    private List<Heat> offeredHeats() {
        return shell.picture().picture().heats(sceneInPicture());
    }

    /** For a moment after an edit, the picture may still show another kind of problem than the document holds. */
    private Scene sceneInPicture() {
        return shell.picture().frame().scene().withDisplay(scene().display());
    }

    private Command command(Layer layer) {
        return requireNonNull(layers.get(layer));
    }

    private Scene scene() {
        return shell.document().scene();
    }
}
