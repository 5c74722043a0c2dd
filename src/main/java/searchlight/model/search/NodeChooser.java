package searchlight.model.search;

/**
 * Chooses among the waiting nodes in place of the frontier, to follow the order that a student wrote. Where no node
 * that it wants may be taken, the frontier's own order decides.
 *
 * @param forgetsRoute whether nodes are ranked with their last move's cost in place of g
 */
public record NodeChooser(Freedom freedom, boolean forgetsRoute, Wish wish) {
    /** Which nodes may be taken ahead of their turn. Each allows all that the one before does. */
    public enum Freedom {
        NONE,
        /** Those of equal priority. A queue or a stack has none. */
        TIES,
        /** In a queue or a stack, the successors of one node. */
        SIBLINGS,
        /** Any at all. The search stops when none is wanted. */
        ANY
    }

    @FunctionalInterface
    public interface Wish {
        /** Whether to take this state, now that so many have been taken. Dropped nodes are not counted. */
        boolean wants(int taken, int state);
    }
}
