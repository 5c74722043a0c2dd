package searchlight.view.picture.tree;

/**
 * Walker's tidy tree in Buchheim's linear form: parents centred over their children, subtrees as close as their outlines
 * allow, and small ones spread evenly between large ones. Slots are numbered level by level, so two plain loops take the
 * place of the usual recursion, and depth costs no stack.
 */
final class TidyPlacement {
    /** Slot 0 is nobody's child, so it can stand for "none". */
    private static final int NO_SLOT = 0;

    private final int[] parent;
    private final int[] firstChild;
    private final double[] x; // among its siblings, until the last loop
    private final double[] offset; // owed to everything beneath the slot
    private final double[] shift; // with change, what the siblings between two moved subtrees are owed
    private final double[] change;
    private final int[] thread; // from a leaf to the next slot down its subtree's outline
    private final int[] ancestor;

    private TidyPlacement(int[] parent, int[] firstChild) {
        this.parent = parent;
        this.firstChild = firstChild;
        x = new double[parent.length];
        offset = new double[parent.length];
        shift = new double[parent.length];
        change = new double[parent.length];
        thread = new int[parent.length];
        ancestor = new int[parent.length];
    }

    /** Each slot's x, at least 1 from its neighbours', with slot 0 at 0. A slot's children end where the next one's begin. */
    static double[] of(int[] parent, int[] firstChild) {
        TidyPlacement tidy = new TidyPlacement(parent, firstChild);
        for (int slot = parent.length - 1; slot >= 0; slot--) {
            if (!tidy.isLeaf(slot)) {
                tidy.placeChildren(slot);
            }
        }
        tidy.offset[0] = -tidy.x[0];
        tidy.x[0] = 0;
        for (int slot = 1; slot < parent.length; slot++) {
            tidy.x[slot] += tidy.offset[parent[slot]];
            tidy.offset[slot] += tidy.offset[parent[slot]];
        }
        return tidy.x;
    }

    private void placeChildren(int slot) {
        int first = firstChild[slot];
        int last = firstChild[slot + 1] - 1;
        int deepest = first;
        for (int child = first + 1; child <= last; child++) {
            double middle = x[child];
            x[child] = x[child - 1] + 1;
            offset[child] = isLeaf(child) ? 0 : x[child] - middle;
            deepest = clearOfEarlierSiblings(child, deepest);
        }
        double moved = 0;
        double rate = 0;
        for (int child = last; child >= first; child--) {
            x[child] += moved;
            offset[child] += moved;
            rate += change[child];
            moved += shift[child] + rate;
        }
        x[slot] = (x[first] + x[last]) / 2;
    }

    /** Moves a subtree right until it clears its elder siblings', and returns the sibling that now reaches deepest. */
    private int clearOfEarlierSiblings(int slot, int deepest) {
        Outline elders = new Outline(slot - 1);
        Outline own = new Outline(slot);
        Outline farLeft = new Outline(firstChild[parent[slot]]);
        Outline farRight = new Outline(slot);
        while (below(elders.slot, true) != NO_SLOT && below(own.slot, false) != NO_SLOT) {
            elders.descend(true);
            own.descend(false);
            farLeft.descend(false);
            farRight.descend(true);
            ancestor[farRight.slot] = slot;
            double overlap = elders.position() + 1 - own.position();
            if (overlap > 0) {
                int blocker = ancestor[elders.slot];
                move(blocker != NO_SLOT && parent[blocker] == parent[slot] ? blocker : deepest, slot, overlap);
                own.owed += overlap;
                farRight.owed += overlap;
            }
        }
        farRight.continueAlong(elders, true);
        return farLeft.continueAlong(own, false) ? slot : deepest;
    }

    private void move(int blocker, int slot, double distance) {
        double share = distance / (slot - blocker);
        change[slot] -= share;
        change[blocker] += share;
        shift[slot] += distance;
        x[slot] += distance;
        offset[slot] += distance;
    }

    private boolean isLeaf(int slot) {
        return firstChild[slot] == firstChild[slot + 1];
    }

    private int below(int slot, boolean onRight) {
        if (isLeaf(slot)) {
            return thread[slot];
        }
        return onRight ? firstChild[slot + 1] - 1 : firstChild[slot];
    }

    /** A walk down one side of a subtree. */
    private final class Outline {
        private int slot;
        private double owed;

        Outline(int top) {
            slot = top;
        }

        void descend(boolean onRight) {
            owed += offset[slot];
            slot = below(slot, onRight);
        }

        double position() {
            return x[slot] + owed;
        }

        /** Where this side has ended and the other goes on, threads the two together. */
        boolean continueAlong(Outline other, boolean onRight) {
            if (below(other.slot, onRight) == NO_SLOT || below(slot, onRight) != NO_SLOT) {
                return false;
            }
            thread[slot] = below(other.slot, onRight);
            offset[slot] = other.owed + offset[other.slot] - owed;
            return true;
        }
    }
}
