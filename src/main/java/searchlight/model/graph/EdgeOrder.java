package searchlight.model.graph;

import searchlight.model.option.Named;

/** The order in which a vertex's neighbours are generated. */
public enum EdgeOrder implements Named {
    LISTED("listed", "As listed"),
    ALPHABETICAL("alphabetical", "Alphabetical");

    private final String id;
    private final String label;

    EdgeOrder(String id, String label) {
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
