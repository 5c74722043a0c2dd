package searchlight.model.run;

import searchlight.model.option.Named;

/** How a search ended. */
public enum Status implements Named {
    FOUND("found", "Found"),
    NO_PATH("no-path", "No path"),
    LIMIT("limit", "Stopped");

    private final String id;
    private final String label;

    Status(String id, String label) {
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
}
