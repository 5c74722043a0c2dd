package searchlight.view.picture.tree;

import com.carrotsearch.hppc.IntArrayList;
import java.util.function.IntPredicate;

/**
 * A pruned tree as a list, a node to a row. The path runs straight down, so that depth takes no width, and each node's other
 * children are indented beneath it.
 */
final class TreeOutline {
    /** The child on the path is pushed on the stack first, so that it is listed after the other children. */
    private static final boolean[] PATH_CHILD_FIRST = {true, false};

    private final int[] slots; // by row
    private final int[] rows; // by slot
    private final int[] indents; // by slot
    private int deepest;

    TreeOutline(TreeLayout layout, IntPredicate onRoute, int generated) {
        int count = layout.start(layout.levels());
        rows = new int[count];
        indents = new int[count];
        IntArrayList listed = new IntArrayList();
        IntArrayList waiting = IntArrayList.from(TreeLayout.NO_SLOT);
        while (!waiting.isEmpty()) {
            int slot = waiting.removeLast();
            if (slot != TreeLayout.NO_SLOT) {
                rows[slot] = listed.size();
                listed.add(slot);
            }
            for (boolean spine : PATH_CHILD_FIRST) {
                for (int child = layout.endOfChildren(slot) - 1; child >= layout.endOfChildren(slot - 1); child--) {
                    boolean straight = slot == TreeLayout.NO_SLOT || onRoute.test(layout.node(child));
                    if (straight == spine && layout.node(child) < generated) {
                        indents[child] = indents[slot] + (straight ? 0 : 1);
                        deepest = Math.max(deepest, indents[child]);
                        waiting.add(child);
                    }
                }
            }
        }
        slots = listed.toArray();
    }

    int size() {
        return slots.length;
    }

    int slot(int row) {
        return slots[row];
    }

    int row(int slot) {
        return rows[slot];
    }

    int indent(int slot) {
        return indents[slot];
    }

    int deepestIndent() {
        return deepest;
    }
}
