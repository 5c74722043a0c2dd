package searchlight.model.trace;

import java.util.Arrays;

/** The nodes of a search, whether it is still running or has been recorded. A child is numbered after its parent. */
public interface SearchTree {
    int state(int node);

    /** The node that generated this one, or {@link Trace#NONE} for a root. */
    int parent(int node);

    /** The cost of the node's route. */
    long g(int node);

    /** The number of moves from the node's root. Takes time in line with the answer. */
    default int depth(int node) {
        int depth = 0;
        for (int above = parent(node); above != Trace.NONE; above = parent(above)) {
            depth++;
        }
        return depth;
    }

    /** The nodes from the root down to this one. */
    default int[] route(int node) {
        int[] route = new int[depth(node) + 1];
        int at = node;
        for (int index = route.length - 1; index >= 0; index--) {
            route[index] = at;
            at = parent(at);
        }
        return route;
    }

    /** The states from the root down to this node. */
    default int[] routeStates(int node) {
        return Arrays.stream(route(node)).map(this::state).toArray();
    }
}
