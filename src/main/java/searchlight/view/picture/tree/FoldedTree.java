package searchlight.view.picture.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.search.Phase;
import searchlight.model.trace.Trace;

/** One phase's tree with its folds. It keeps the layout, which for a whole tree is that of the last step, so nothing moves. */
final class FoldedTree {
    /** Younger nodes stay folded away, since each costs about 50 bytes while it is laid out. */
    private static final int MOST_NODES = 2_000_000;

    private final Phase phase;
    private final boolean pruned;
    private final ChildIndex lineage;
    private final NodeText text;
    private final BitSet toggled = new BitSet();
    private final BitSet onRoute = new BitSet();
    private List<Integer> folds = List.of();
    private List<Integer> tips = List.of();
    private TreeLayout last;
    private TreeLayout shown;
    private @Nullable TreeOutline outline;
    private List<Object> outlineFor = List.of();

    FoldedTree(Phase phase, boolean pruned) {
        this.phase = phase;
        this.pruned = pruned;
        lineage = new ChildIndex(phase.trace());
        text = new NodeText(phase, pruned);
        last = layOut(tipsAt(phase, phase.trace().stepCount()), 0);
        shown = last;
    }

    /** Where the routes that matter at a step end: at the answer, or else at the node taken last on each side. */
    static List<Integer> tipsAt(Phase phase, int step) {
        Trace trace = phase.trace();
        if (step == trace.stepCount() && !phase.ends().isEmpty()) {
            return phase.ends();
        }
        if (step == 0) {
            return List.of();
        }
        return trace.isTwoSided() && step > 1
                ? List.of(trace.taken(step), trace.taken(step - 1))
                : List.of(trace.taken(step));
    }

    Phase phase() {
        return phase;
    }

    boolean isPruned() {
        return pruned;
    }

    ChildIndex lineage() {
        return lineage;
    }

    NodeText text() {
        return text;
    }

    /** The layout at the last step. Views are fitted to it, so that they keep their scale. */
    TreeLayout last() {
        return last;
    }

    TreeLayout at(int step) {
        if (pruned && !tips.equals(tipsAt(phase, step))) {
            shown = layOut(tipsAt(phase, step), last.fullestLevel());
        }
        return shown;
    }

    /** The slots of the route to the step's first tip, as far as it is not folded away. */
    int[] routeSlots(int step) {
        List<Integer> ends = tipsAt(phase, step);
        return ends.isEmpty() ? new int[0] : at(step).slots(phase.trace().route(ends.get(0)));
    }

    TreeOutline outline(int step, int generated) {
        List<Object> wanted = List.of(at(step), generated);
        if (outline == null || !wanted.equals(outlineFor)) {
            outline = new TreeOutline(at(step), onRoute::get, generated);
            outlineFor = wanted;
        }
        return outline;
    }

    /** In a pruned tree, as last laid out. */
    boolean isOnRoute(int node) {
        return onRoute.get(node);
    }

    /** The nodes that are folded away, or in a pruned tree unfolded. */
    void setFolds(List<Integer> nodes) {
        if (nodes.equals(folds)) {
            return;
        }
        folds = nodes;
        toggled.clear();
        nodes.stream().filter(node -> node < phase.trace().nodeCount()).forEach(toggled::set);
        last = layOut(tipsAt(phase, phase.trace().stepCount()), 0);
        shown = last;
    }

    /** How many of the nodes generated so far are folded away beneath this one. */
    int foldedUnder(int node, int generated) {
        return isOpen(node) ? 0 : lineage.descendants(node, generated);
    }

    /** How many nodes are folded away in all at a step. */
    int folded(int step) {
        int generated = phase.trace().nodesAfter(step);
        TreeLayout layout = at(step);
        int slots = layout.start(layout.levels());
        if (slots > phase.trace().nodeCount()) {
            return 0;
        }
        return generated
                - (int) IntStream.range(1, slots)
                        .filter(slot -> layout.node(slot) < generated)
                        .count();
    }

    private boolean isOpen(int node) {
        if (pruned) {
            return onRoute.get(node) != toggled.get(node);
        }
        return !toggled.get(node) && (lineage.childCount(node) == 0 || lineage.child(node, 0) < MOST_NODES);
    }

    private TreeLayout layOut(List<Integer> newTips, int leastWidth) {
        if (!pruned) {
            return new TreeLayout(lineage, this::isOpen);
        }
        tips = newTips;
        onRoute.clear();
        tips.forEach(tip -> Arrays.stream(phase.trace().route(tip)).forEach(onRoute::set));
        return new TreeLayout(lineage, this::isOpen, leastWidth);
    }
}
