package searchlight.model.problem;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a search needs to know. A state is a small non-negative int whose meaning only the problem knows: a cell, a set
 * of cells, a point on the cube or a vertex.
 */
public interface Problem {
    /** The first state, or {@link Trace#NONE} where the user has placed none. */
    int start();

    boolean isGoal(int state);

    /** Replaces the buffer's contents with the state's moves, in move order. A cost may be 0, but never negative. */
    void successors(int state, Successors out);

    /** A bound on the states handed out so far. It grows where states are numbered as they are met. */
    int stateCount();

    /** Whether all moves cost the same, so that the fewest moves are also the cheapest. */
    boolean hasEqualCosts();

    /** The problem's own tie rule: lower ranks leave the frontier first. */
    default long tieRank(int state) {
        return 0;
    }

    /** The places that show the state in a picture. */
    default int[] places(int state) {
        return new int[] {state};
    }

    String stateName(int state);

    /** The state drawn small, where that says more than its name. Either every state has one, or none does. */
    default Optional<StateDiagram> diagram(int state) {
        return Optional.empty();
    }

    /**
     * Orders two states by name, for alphabetical ties. Cells and points are numbered in the order of their
     * coordinates, so by default the numbers are compared.
     */
    default int compareNames(int state, int other) {
        return Arrays.compare(places(state), places(other));
    }

    /** A move in words, such as "left". */
    String actionName(int action);

    /** The moves that the rules forbid from this state, with their reasons. */
    default List<RefusedMove> refusals(int state) {
        return List.of();
    }

    /** The state's moves in a new buffer, for code that need not avoid allocating. */
    default Successors successors(int state) {
        Successors out = new Successors();
        successors(state, out);
        return out;
    }
}
