package searchlight.model.graph;

import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** Where a vertex is drawn, with y up as on a map. The unit is free, and no search depends on it. */
public record Position(double x, double y) {
    private static final double FARTHEST = 1e9;
    private static final double STEPS_A_UNIT = 1e6;

    /** Six decimals are kept, so that a position reads back from a file as it was. */
    public Position {
        x = rounded(x);
        y = rounded(y);
    }

    /** From text such as "91, 492" or "(91 492)". */
    public static Position parse(String text) {
        String[] parts = text.replaceAll("[()\\[\\]]", " ").strip().split("\\s*[,;]\\s*|\\s+", -1);
        if (parts.length != 2) {
            throw new InputException(Words.quote(text) + " is not a position. Write it as x, y.");
        }
        return new Position(coordinate(parts[0]), coordinate(parts[1]));
    }

    private static double coordinate(String text) {
        return Numbers.decimal("A coordinate", text, -FARTHEST, FARTHEST).doubleValue();
    }

    private static double rounded(double coordinate) {
        return (double) Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, coordinate)) * STEPS_A_UNIT) / STEPS_A_UNIT;
    }

    @Override
    public String toString() {
        return Numbers.plain(x) + ", " + Numbers.plain(y);
    }
}
