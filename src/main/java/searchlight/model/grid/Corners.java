package searchlight.model.grid;

import searchlight.model.option.NamedConstant;

/** Which diagonal moves may pass the corner of a wall. */
public enum Corners implements NamedConstant {
    NEVER("Never"),
    PAST_ONE("Past one wall"),
    ALWAYS("Always");

    private final String label;

    Corners(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** Whether a diagonal move is allowed with this many blocked cells beside it. */
    boolean allows(int wallsBeside) {
        return switch (this) {
            case NEVER -> wallsBeside == 0;
            case PAST_ONE -> wallsBeside <= 1;
            case ALWAYS -> true;
        };
    }
}
