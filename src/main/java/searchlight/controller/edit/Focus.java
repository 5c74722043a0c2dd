package searchlight.controller.edit;

import searchlight.model.trace.Trace;

/**
 * What the user points at: a place in the picture, or a node of the phase on show in the frontier or the tree. The other
 * is {@link Trace#NONE}.
 */
public record Focus(int place, int node) {
    public static final Focus NONE = new Focus(Trace.NONE, Trace.NONE);

    public static Focus onPlace(int place) {
        return new Focus(place, Trace.NONE);
    }

    public static Focus onNode(int node) {
        return new Focus(Trace.NONE, node);
    }

    public boolean isPlace() {
        return place != Trace.NONE;
    }

    public boolean isNode() {
        return node != Trace.NONE;
    }
}
