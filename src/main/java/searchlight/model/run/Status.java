package searchlight.model.run;

import searchlight.model.option.NamedConstant;

/** How a search ended. */
public enum Status implements NamedConstant {
    FOUND("Found"),
    NO_PATH("No path"),
    LIMIT("Stopped");

    private final String label;

    Status(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
