package searchlight.model.graph;

import searchlight.model.option.NamedConstant;

/** The order in which a vertex's neighbours are generated. */
public enum EdgeOrder implements NamedConstant {
    LISTED("As listed"),
    ALPHABETICAL("Alphabetical");

    private final String label;

    EdgeOrder(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
