package searchlight.model.scene;

import searchlight.model.option.NamedConstant;

/** The quantity that the heatmap and its numbers show. */
public enum Heat implements NamedConstant {
    VALUE("True cost to the goal"),
    H("h, the estimate"),
    ERROR("True cost − h"),
    G("g, the cost so far"),
    F("f = g + h"),
    ORDER("Expansion order");

    private final String label;

    Heat(String label) {
        this.label = label;
    }

    /** Whether only the places that the search has reached have a value. */
    public boolean followsSearch() {
        return this == G || this == F || this == ORDER;
    }

    @Override
    public String label() {
        return label;
    }
}
