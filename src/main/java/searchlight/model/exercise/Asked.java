package searchlight.model.exercise;

import java.util.Locale;

/** The three things that each part asks for. */
public enum Asked {
    ORDER(2),
    PATH(1),
    COST(1);

    private final int weight;

    Asked(int weight) {
        this.weight = weight;
    }

    /** How much it counts in its part's score. */
    public int weight() {
        return weight;
    }

    /** As in "order". */
    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
