package searchlight.model.scene;

import searchlight.model.option.NamedConstant;
import searchlight.model.run.RunKind;
import searchlight.model.run.RunTrait;

/** A part of the picture that can be switched on and off. */
public enum Layer implements NamedConstant {
    HEATMAP("Heatmap"),
    NUMBERS("Numbers"),
    ARROWS("Policy arrows"),
    EQUAL_ARROWS("Equally good moves"),
    EXPLORED("Explored"),
    FRONTIER("Frontier"),
    PATH("Path"),
    CHEAPEST("Cheapest path"),
    REFUSED("Refused moves"),
    OFFENDERS("Where h goes wrong"),
    Q_VALUES("Q-values");

    private final String label;

    Layer(String label) {
        this.label = label;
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
