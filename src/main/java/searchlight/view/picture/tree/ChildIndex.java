package searchlight.view.picture.tree;

import java.util.stream.IntStream;
import searchlight.model.trace.Trace;

/** A trace's tree read downwards. The trace itself records only parents. */
final class ChildIndex {
    private final Trace trace;
    private final int[] firstChild; // by parent plus one, so that the roots come first: an index into children
    private final int[] children;
    private final int[] stepOfNode;
    private final int firstReplacement;
    private int[] descendants = new int[0];

    ChildIndex(Trace trace) {
        this.trace = trace;
        int count = trace.nodeCount();
        firstChild = new int[count + 2];
        children = new int[count];
        for (int node = 0; node < count; node++) {
            firstChild[trace.parent(node) + 1]++;
        }
        for (int index = 1; index < firstChild.length; index++) {
            firstChild[index] += firstChild[index - 1];
        }
        for (int node = count - 1; node >= 0; node--) {
            children[--firstChild[trace.parent(node) + 1]] = node;
        }
        stepOfNode = trace.stepsByNode();
        firstReplacement = IntStream.range(0, count)
                .filter(node -> trace.replaced(node) != Trace.NONE && stepOfNode[trace.replaced(node)] == 0)
                .findFirst()
                .orElse(Trace.NONE);
    }

    /** The first node that replaces one waiting on the frontier, or {@link Trace#NONE}. */
    int firstReplacement() {
        return firstReplacement;
    }

    /** The roots are the children of {@link Trace#NONE}. */
    int childCount(int node) {
        return firstChild[node + 2] - firstChild[node + 1];
    }

    /** Children come oldest first. */
    int child(int node, int index) {
        return children[firstChild[node + 1] + index];
    }

    /** The step that takes the node, or 0 if none does. */
    int step(int node) {
        return stepOfNode[node];
    }

    /** How many of the first {@code generated} nodes lie beneath this one, which must be among them. */
    int descendants(int node, int generated) {
        if (descendants.length != generated) {
            descendants = new int[generated];
            for (int below = generated - 1; below >= 0; below--) {
                if (trace.parent(below) != Trace.NONE) {
                    descendants[trace.parent(below)] += descendants[below] + 1;
                }
            }
        }
        return descendants[node];
    }
}
