package searchlight.model.scene;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import searchlight.model.option.Named;
import searchlight.model.option.NamedConstant;
import searchlight.model.run.RunKind;
import searchlight.model.run.RunTrait;
import searchlight.model.search.ValueFill;

/** What the timeline plays. */
public enum Task implements NamedConstant {
    SEARCH("The search", RunKind.SEARCH),
    WAVEFRONT("Values: wavefront", RunKind.WAVEFRONT),
    RECURSIVE("Values: recursive fill", RunKind.RECURSIVE_FILL);

    private final String label;
    private final RunKind kind;

    Task(String label, RunKind kind) {
        this.kind = kind;
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    public Optional<ValueFill> fill() {
        return Named.find(List.of(ValueFill.values()), id());
    }

    RunKind kind() {
        return kind;
    }

    private boolean has(RunTrait trait) {
        return kind.has(trait);
    }

    /**
     * The layers that the user can switch, in order. A table being filled always shows its heatmap, and its arrows at
     * the end, so those are not offered.
     */
    public List<Layer> layers() {
        return has(RunTrait.VALUE_TABLE)
                ? List.of(Layer.NUMBERS, Layer.EQUAL_ARROWS, Layer.FRONTIER, Layer.PATH)
                : List.copyOf(EnumSet.range(Layer.HEATMAP, Layer.REFUSED));
    }

    /** The quantities that the heatmap can be set to. */
    public List<Heat> heats() {
        return has(RunTrait.VALUE_TABLE) ? List.of() : List.of(Heat.values());
    }
}
