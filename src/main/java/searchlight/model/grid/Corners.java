package searchlight.model.grid;

import searchlight.model.option.Named;

/** Which diagonal moves may pass the corner of a wall. */
public enum Corners implements Named {
    NEVER("never", "Never"),
    PAST_ONE("past-one", "Past one wall"),
    ALWAYS("always", "Always");

    private final String id;
    private final String label;

    Corners(String id, String label) {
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

    /** Whether a diagonal move is allowed with this many blocked cells beside it. */
    boolean allows(int wallsBeside) {
        return switch (this) {
            case NEVER -> wallsBeside == 0;
            case PAST_ONE -> wallsBeside <= 1;
            case ALWAYS -> true;
        };
    }
}
