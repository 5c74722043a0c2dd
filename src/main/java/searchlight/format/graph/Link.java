package searchlight.format.graph;

import java.util.List;
import searchlight.format.text.Field;

/**
 * An edge as a file gives it, before its direction is settled and its repeats are dropped.
 *
 * @param source the name of the vertex that it leaves, for a message
 */
public record Link(int from, int to, long cost, Way way, Field source) {
    /** What the file says of an edge's direction. */
    public enum Way {
        ONE_WAY,
        TWO_WAY,
        /** It stands in a vertex's list of neighbours, or its row of a matrix: one-way, unless the user says otherwise. */
        LISTED,
        /** The file does not say. */
        UNSTATED;

        public static Way of(boolean oneWay) {
            return oneWay ? ONE_WAY : TWO_WAY;
        }

        public boolean isStated() {
            return this == ONE_WAY || this == TWO_WAY;
        }
    }

    List<Integer> forth() {
        return List.of(from, to);
    }

    List<Integer> back() {
        return List.of(to, from);
    }

    boolean isStated() {
        return way.isStated();
    }
}
