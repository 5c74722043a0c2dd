package searchlight.controller.step;

import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.strategy.Priority;
import searchlight.model.strategy.Strategy;
import searchlight.model.strategy.Ties;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Trace;

/** A phase's numbers and rules in words, so that the sentence, the code and the panels all say them alike. */
public record PhaseWording(Phase phase) {
    /** What parts one number from the next on a line. */
    public static final String GAP = "   ";

    /** What the search ranks or bounds nodes by, or else their cost. */
    public String symbol() {
        Strategy strategy = phase.strategy();

        if (strategy.countsMoves()) {
            return "depth";
        }
        return isSum() ? "f" : strategy.priority().isH() ? "h" : phase.words().cost();
    }

    /** The node's amount of the {@link #symbol}. */
    public long amount(int node) {
        if (phase.strategy().countsMoves()) {
            return Cost.of(phase.trace().depth(node));
        }
        return isByAge() ? phase.trace().g(node) + phase.h(node) : phase.priority(node);
    }

    /** As in "f = 13". */
    public String value(int node) {
        return named(amount(node));
    }

    /** As in "f = 5 + 8 = 13". */
    public String working(int node) {
        return isSum() ? "f = " + operands(node) + " = " + Cost.text(amount(node)) : value(node);
    }

    /** As in "g = 5": the cost of the node's route. */
    public String cost(int node) {
        return phase.words().costIs() + Cost.text(phase.trace().g(node));
    }

    /** All that the algorithm knows of the node, as in "g = 5   h = 8   f = 13". */
    public String numbers(int node) {
        String text = cost(node) + (phase.strategy().usesHeuristic() ? GAP + "h = " + Cost.text(phase.h(node)) : "");
        return isSum() || phase.strategy().countsMoves() ? text + GAP + value(node) : text;
    }

    /** As in "5 + 8": all that is needed to work out the node's {@link #formula}. */
    public String operands(int node) {
        return isSum()
                ? Cost.text(phase.trace().g(node)) + " + " + weight() + Cost.text(phase.h(node))
                : Cost.text(amount(node));
    }

    /** As in "g + h". */
    public String formula() {
        return isSum() ? "g + " + weight() + "h" : symbol();
    }

    public boolean isSum() {
        Strategy strategy = phase.strategy();
        return !strategy.countsMoves()
                && strategy.usesHeuristic()
                && !strategy.priority().isH();
    }

    public boolean isByAge() {
        return phase.strategy().priority().isByAge();
    }

    /** Which node the frontier gives up, as in "the lowest f". */
    public String order() {
        if (isByAge()) {
            return phase.strategy().takesFirstSuccessor() ? "the deepest" : "the " + age();
        }
        return "the lowest " + symbol() + group();
    }

    /** The nodes within which h decides, as in " of its level". Empty where the whole frontier competes. */
    public String group() {
        if (!phase.order().ranksWithinGroups()) {
            return "";
        }
        return phase.strategy().isBeam() ? " of the level" : " of the deepest";
    }

    /** The node's state, and where it came from if the state has other nodes, as in "C via A". */
    public String name(Cursor cursor, int node) {
        Trace trace = phase.trace();
        boolean alone = trace.previous(node) == Trace.NONE && cursor.newestOf(trace.state(node), false) == node;
        return alone || trace.duplicates() == Duplicates.REPLACE ? phase.nodeName(node) : nameWithParent(node);
    }

    /** As in "C via A". */
    public String nameWithParent(int node) {
        int parent = phase.trace().parent(node);
        return phase.nodeName(node) + (parent == Trace.NONE ? "" : " via " + phase.nodeName(parent));
    }

    /** Why a node that has left the frontier was not expanded, in sentences. */
    public String whyDropped(Cursor cursor, int node) {
        Trace trace = phase.trace();
        int step = node == cursor.current() ? cursor.step() : trace.stepsByNode()[node];
        if (phase.isOutsideBeam(step)) {
            return "It is dropped: the beam keeps only "
                    + Words.count(phase.strategy().width(), "node") + " of level " + Words.number(trace.depth(node))
                    + ".";
        }
        int closed = expandedNodeThatDrops(cursor, node);
        return "It is dropped: " + phase.nodeName(node) + " is closed, with " + cost(closed) + "."
                + (trace.g(node) < trace.g(closed)
                        ? " This route is cheaper, but a closed state is never reopened."
                        : "");
    }

    /** The expanded node of the same state that makes the rule drop this one at the moment, or NONE. */
    public int expandedNodeThatDrops(Cursor cursor, int node) {
        Trace trace = phase.trace();
        if (trace.duplicates() != Duplicates.WAIT_OR_DROP) {
            return Trace.NONE;
        }
        int closed = cursor.expandedNodeOf(trace.state(node));
        return closed != Trace.NONE
                        && closed != node
                        && phase.strategy().revisit().drops(trace.g(node), trace.g(closed))
                ? closed
                : Trace.NONE;
    }

    /** Whether two nodes have the same priority, which leaves the tie rule to choose. */
    public boolean ties(int node, int other) {
        return !isByAge() && isSameGroup(node, other) && phase.priority(node) == phase.priority(other);
    }

    private boolean isSameGroup(int node, int other) {
        Trace trace = phase.trace();
        if (phase.strategy().isBeam()) {
            return trace.depth(node) == trace.depth(other);
        }
        return !phase.strategy().priority().isStack() || trace.parent(node) == trace.parent(other);
    }

    /** As in "lowest h, then oldest". */
    public String tieRule() {
        if (phase.strategy().priority().isStack()) {
            return phase.strategy().takesFirstSuccessor() ? "the first successor" : "the last successor";
        }
        String label = phase.strategy().ties().label();
        return Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** Why a node waits while another leaves, as a sentence. */
    public String whyBehind(int node, int first) {
        Trace trace = phase.trace();
        boolean alike = trace.state(node) == trace.state(first);
        String name = alike ? nameWithParent(node) : phase.nodeName(node);
        String winner = alike ? nameWithParent(first) : phase.nodeName(first);
        Strategy strategy = phase.strategy();
        if (trace.isBackward(node) != trace.isBackward(first)) {
            return "It is the turn of the " + side(first) + ", and " + name + " is on the " + side(node) + ".";
        }
        if (strategy.isBeam() && !isSameGroup(node, first)) {
            return "The beam finishes each level first, and " + name + " is a level deeper than " + winner + ".";
        }
        if (isByAge() && strategy.takesFirstSuccessor() && isSameGroup(node, first)) {
            return "The first successor goes first, and " + ages(node, first) + ".";
        }
        if (isByAge() || !isSameGroup(node, first)) {
            return "The frontier is a " + (strategy.priority().isStack() ? "stack" : "queue") + ", and "
                    + ages(node, first) + ".";
        }
        if (amount(node) != amount(first)) {
            return name + " has " + working(node) + ", but " + winner + " has only " + working(first) + ".";
        }
        String tie = name + " ties with " + winner + " at " + value(node);
        if (phase.order().compareByTieRule(node, first) == 0) {
            return tie + ". The " + age() + " goes first, and " + ages(node, first) + ".";
        }
        return phase.strategy().ties() == Ties.LOWEST_H
                ? tie + ". The lowest h goes first: " + Cost.text(phase.h(first)) + " against "
                        + Cost.text(phase.h(node)) + "."
                : tie + ". The tie rule (" + tieRule() + ") prefers " + winner + ".";
    }

    String named(long amount) {
        return symbol() + (symbol().length() == 1 ? " = " : " ") + Cost.text(amount);
    }

    String age() {
        return phase.strategy().prefersNewest() ? "newest" : "oldest";
    }

    String side(int node) {
        return phase.trace().isBackward(node) ? "goal's side" : "start's side";
    }

    private String ages(int node, int first) {
        int step = phase.trace().generatedAt(node);
        int winners = phase.trace().generatedAt(first);
        boolean alike = phase.trace().state(node) == phase.trace().state(first);
        String joined = (alike ? nameWithParent(first) : phase.nodeName(first)) + " joined "
                + (first < node ? "before " : "after ") + (alike ? nameWithParent(node) : phase.nodeName(node));
        return step == winners
                ? joined + ", by the move order in step " + Words.number(step)
                : joined + ": in step " + Words.number(winners) + ", against step " + Words.number(step);
    }

    private String weight() {
        return phase.strategy().priority() == Priority.WEIGHTED_F
                ? Numbers.plain(phase.strategy().weight()) + "×"
                : "";
    }
}
