package searchlight.controller.step;

import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * One successor of an expanded node, and what the search did with it.
 *
 * @param g the cost of the route through the expanded node
 * @param node the node made for it, or {@link Trace#NONE}
 * @param earlier the node that its state already had, or {@link Trace#NONE}. Of several, the one on its path, else the newest
 */
public record Attempt(int state, int action, long g, Verdict verdict, int node, int earlier) {
    public enum Verdict {
        ADDED,
        /** It took the place of a node that waited on the frontier. */
        IMPROVED,
        REOPENED,
        CLOSED,
        /** Its state is on the frontier, and that node stays. */
        WAITING,
        /** Its state was met before, by a node that was then dropped. */
        SEEN,
        /** It leads back to a state on its own path. */
        ON_PATH,
        /** Past the limit on depth or f. */
        CUT_OFF,
        /** The heuristic says that no goal lies beyond it. */
        DEAD_END;

        /** What it meant to put this node on the frontier. The cursor must be at or past the step that did. */
        public static Verdict ofNode(Cursor cursor, int node) {
            int earlier = cursor.trace().replaced(node);
            if (earlier == Trace.NONE) {
                return ADDED;
            }
            return cursor.isTaken(earlier) ? REOPENED : IMPROVED;
        }
    }

    /** The node that stands for its state afterwards, if any does. */
    public int standing() {
        return node != Trace.NONE ? node : earlier;
    }
}
