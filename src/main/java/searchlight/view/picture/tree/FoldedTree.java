package searchlight.view.picture.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Memo;
import searchlight.model.run.Phase;
import searchlight.model.trace.Trace;

/** One phase's tree with its folds. It keeps the layout, which for a whole tree is that of the last step, so nothing moves. */
final class FoldedTree {
    /** Younger nodes stay folded away, since each costs about 50 bytes while it is laid out. */
    private static final int MOST_NODES = 2_000_000;

    /** A tree with no more leaves and height than this fits a screen. */
    private static final int SMALL_LEAVES = 11;

    private static final int SMALL_EMS = 48;

    private final Phase phase;
    private final boolean pruned;
    /** The last step at which a pruned tree is still shown whole, or -1. */
    private final int wholeUntil;

    private final ChildIndex childIndex;
    private final NodeText text;
    private final BitSet toggled = new BitSet();
    private final BitSet onRoute = new BitSet();
    private final List<Integer> folds;
    private List<Integer> tips = List.of();
    private final TreeLayout last;
    private TreeLayout shown;
    /** The step for which {@link #shown} is a small tree, laid out whole; or -1. */
    private int smallAt = -1;

    private int[] routeSlots = new int[0];
    private int routeSlotsAt = -1;

    private final Memo<TreeOutline> outline = new Memo<>();

    /** {@code folds} are the nodes that are folded away, or in a pruned tree unfolded. */
    FoldedTree(
            Phase phase,
            ChildIndex childIndex,
            NodeText text,
            boolean pruned,
            boolean wholeWhileSmall,
            List<Integer> folds) {
        this.phase = phase;
        this.pruned = pruned;
        this.childIndex = childIndex;
        this.text = text;
        this.folds = folds;
        folds.stream().filter(node -> node < phase.trace().nodeCount()).forEach(toggled::set);
        wholeUntil = wholeWhileSmall ? lastSmallStep(phase.trace()) : -1;

        if (pruned) {
            markRoutes(phase.trace().stepCount());
        }
        last = pruned ? new TreeLayout(childIndex, this::isOpen, 0) : new TreeLayout(childIndex, this::isOpen);
        shown = last;
    }

    private int lastSmallStep(Trace trace) {
        double levels = SMALL_EMS / NodeShape.Detail.fullest(text).levelEms(text);
        int leaves = trace.nodesAfter(0);
        for (int step = 1; step <= trace.stepCount(); step++) {
            int children = trace.nodesAfter(step) - trace.nodesAfter(step - 1);
            leaves += Math.max(0, children - 1);
            if (children > 0 && (leaves > SMALL_LEAVES || trace.depth(trace.taken(step)) + 2 > levels)) {
                return step - 1;
            }
        }
        return trace.stepCount();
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

    ChildIndex childIndex() {
        return childIndex;
    }

    NodeText text() {
        return text;
    }

    boolean isWholeAt(int step) {
        return !pruned || step <= wholeUntil;
    }

    /** Views are fitted to the last step's layout, so that they keep their scale; but a small tree is as large as it can be. */
    TreeLayout fittedAt(int step) {
        return step <= wholeUntil ? at(step) : last;
    }

    TreeLayout at(int step) {
        if (step <= wholeUntil) {
            if (smallAt != step) {
                smallAt = step;
                shown = new TreeLayout(childIndex, this::isOpenWhileSmall);
            }
        } else if (pruned && (smallAt >= 0 || !tips.equals(tipsAt(phase, step)))) {
            smallAt = -1;
            markRoutes(step);
            shown = step == phase.trace().stepCount()
                    ? last
                    : new TreeLayout(childIndex, this::isOpen, last.fullestLevel());
        }
        return shown;
    }

    /** The slots of the route to the step's first tip, as far as it is not folded away. */
    int[] routeSlots(int step) {
        if (step != routeSlotsAt) {
            List<Integer> ends = tipsAt(phase, step);
            routeSlots =
                    ends.isEmpty() ? new int[0] : at(step).slots(phase.trace().route(ends.get(0)));
            routeSlotsAt = step;
        }
        return routeSlots;
    }

    /** The node that the walk along the plan has reached, or else the step's first tip. */
    int slotToFollow(Frame frame, Moment moment) {
        int[] slots = routeSlots(moment.step());
        TreeLayout layout = at(moment.step());
        return tipsAt(phase, moment.step()).stream()
                .filter(tip -> frame.isWalking())
                .flatMapToInt(tip -> Arrays.stream(layout.slots(phase.trace().route(tip))))
                .filter(slot -> NodeMarks.isWalkedTo(frame, moment, layout.node(slot)))
                .findFirst()
                .orElse(slots.length == 0 ? TreeLayout.NO_SLOT : slots[slots.length - 1]);
    }

    TreeOutline outline(int step, int generated) {
        return outline.get(List.of(at(step), generated), () -> new TreeOutline(at(step), onRoute::get, generated));
    }

    /** In a pruned tree, as last laid out. */
    boolean isOnRoute(int node) {
        return onRoute.get(node);
    }

    List<Integer> folds() {
        return folds;
    }

    /** Works out now where its nodes stand, which is otherwise left until they are drawn. */
    FoldedTree placed() {
        last.place();
        return this;
    }

    /** How many of the nodes generated so far are folded away beneath this one. */
    int foldedUnder(int node, int generated) {
        return (smallAt >= 0 ? isOpenWhileSmall(node) : isOpen(node)) ? 0 : childIndex.descendants(node, generated);
    }

    /** How many nodes are folded away in all at a step. */
    int folded(int step) {
        int generated = phase.trace().nodesAfter(step);
        TreeLayout layout = at(step);
        int slots = layout.start(layout.levels());
        if (slots > phase.trace().nodeCount()) {
            return 0;
        }
        int folded = generated;
        for (int slot = 1; slot < slots; slot++) {
            folded -= layout.node(slot) < generated ? 1 : 0;
        }
        return folded;
    }

    private boolean isOpenWhileSmall(int node) {
        return childIndex.step(node) <= smallAt && !toggled.get(node);
    }

    private boolean isOpen(int node) {
        if (pruned) {
            return onRoute.get(node) != toggled.get(node);
        }
        return !toggled.get(node) && (childIndex.childCount(node) == 0 || childIndex.child(node, 0) < MOST_NODES);
    }

    private void markRoutes(int step) {
        tips = tipsAt(phase, step);
        onRoute.clear();
        for (int tip : tips) {
            for (int node = tip; node != Trace.NONE; node = phase.trace().parent(node)) {
                onRoute.set(node);
            }
        }
    }
}
