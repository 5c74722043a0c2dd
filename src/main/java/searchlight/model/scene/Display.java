package searchlight.model.scene;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Puzzle;

/** How a scene is drawn. Changing it never changes the answer. */
public record Display(Set<Layer> layers, Heat heat, View view) {
    public static final Display DEFAULT =
            new Display(Set.of(Layer.NUMBERS, Layer.EXPLORED, Layer.FRONTIER, Layer.PATH), Heat.VALUE, View.MAP);

    private static final Display TABLE =
            new Display(Set.of(Layer.HEATMAP, Layer.NUMBERS, Layer.ARROWS, Layer.PATH), Heat.VALUE, View.MAP);

    public Display {
        layers = Set.copyOf(layers);
    }

    /** Where there is no search to draw, the values and arrows are the picture. */
    static Display defaultFor(Puzzle puzzle) {
        return puzzle.isSearched() ? DEFAULT : TABLE;
    }

    public boolean shows(Layer layer) {
        return layers.contains(layer);
    }

    public Display with(Layer layer, boolean shown) {
        Set<Layer> changed = new HashSet<>(layers);
        if (shown) {
            changed.add(layer);
        } else {
            changed.remove(layer);
        }
        return new Display(changed, heat, view);
    }

    /** With no policy in sight, for a question that it would answer. */
    public Display withoutPolicy() {
        return with(Layer.ARROWS, false).with(view == View.VALUES_AND_POLICY ? View.MAP : view);
    }

    public Display with(Heat newHeat) {
        return new Display(layers, newHeat, view);
    }

    public Display with(View newView) {
        return new Display(layers, heat, newView);
    }

    /** Layer ids split by commas or spaces, or "none". */
    Display withLayers(String text) {
        Set<Layer> named = Arrays.stream(text.strip().split("[\\s,]+"))
                .filter(id -> !id.isEmpty() && !id.equalsIgnoreCase("none"))
                .map(id -> Named.parse("layer", Layer.values(), id))
                .collect(Collectors.toSet());
        return new Display(named, heat, view);
    }

    String layersText() {
        return layers.isEmpty()
                ? "none"
                : layers.stream().sorted().map(Layer::id).collect(joining(", "));
    }
}
