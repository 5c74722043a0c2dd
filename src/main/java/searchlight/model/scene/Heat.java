package searchlight.model.scene;

import searchlight.model.option.Named;

/** The quantity that the heatmap and its numbers show. */
public enum Heat implements Named {
    VALUE("value", "True cost to the goal"),
    H("h", "h, the estimate"),
    ERROR("error", "True cost − h"),
    G("g", "g, the cost so far"),
    F("f", "f = g + h"),
    ORDER("order", "Expansion order");

    private final String id;
    private final String label;

    Heat(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** Whether only the places that the search has reached have a value. */
    public boolean followsSearch() {
        return this == G || this == F || this == ORDER;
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
