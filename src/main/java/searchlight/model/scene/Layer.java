package searchlight.model.scene;

import searchlight.model.option.Named;
import searchlight.model.run.RunKind;
import searchlight.model.run.RunTrait;

/** A part of the picture that can be switched on and off. */
public enum Layer implements Named {
    HEATMAP("heatmap", "Heatmap"),
    NUMBERS("numbers", "Numbers"),
    ARROWS("arrows", "Policy arrows"),
    EQUAL_ARROWS("equal-arrows", "Equally good moves"),
    EXPLORED("explored", "Explored"),
    FRONTIER("frontier", "Frontier"),
    PATH("path", "Path"),
    CHEAPEST("cheapest", "Cheapest path"),
    REFUSED("refused", "Refused moves"),
    OFFENDERS("offenders", "Where h goes wrong"),
    Q_VALUES("q-values", "Q-values");

    private final String id;
    private final String label;

    Layer(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    /** Whether a kind of run has what this layer draws. */
    public boolean appliesTo(RunKind kind) {
        return switch (this) {
            case EXPLORED, REFUSED -> kind.has(RunTrait.EXPLORED_SET);
            case FRONTIER -> kind.has(RunTrait.FRONTIER);
            case OFFENDERS -> kind.has(RunTrait.TREE);
            default -> true;
        };
    }
}
