package searchlight.view.picture;

import java.util.function.IntToLongFunction;
import searchlight.model.problem.Cost;

/** The quantity that a frame's heatmap shows, by place, for any puzzle with one traveller. */
public record Heatmap(String label, IntToLongFunction quantity, long least, long most) {
    /** The place has no value yet. {@link Cost#INFINITE} instead means that it cannot reach the goal. */
    public static final long UNSET = Long.MIN_VALUE;

    /** The value at a place, as a cost. */
    public long at(int place) {
        return quantity.applyAsLong(place);
    }

    /** Where a finite value lies in the range, from 0 to 1 or beyond. */
    public double share(long value) {
        return most == least ? 0 : (double) (value - least) / (double) (most - least);
    }

    public String text(int place) {
        long value = at(place);
        return value == UNSET ? "" : Cost.text(value, Math.abs(value) < Cost.of(10) ? 2 : 1);
    }

    public LegendKey legendKey() {
        return LegendKey.scale(label, Cost.text(least, 1), Cost.text(most, 1));
    }
}
