package searchlight.controller.step;

import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.search.Cost;
import searchlight.model.search.Phase;
import searchlight.model.search.Priority;
import searchlight.model.search.Strategy;
import searchlight.model.search.Ties;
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
        return strategy.priority() == Priority.H
                ? "h"
                : strategy.usesHeuristic() ? "f" : phase.words().cost();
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
        return symbol().equals("f");
    }

    public boolean isByAge() {
        return phase.strategy().priority().isByAge();
    }

    /** Which node the frontier gives up, as in "the lowest f". */
    public String order() {
        return isByAge() ? "the " + age() : "the lowest " + symbol();
    }

    /** As in "lowest h, then oldest". */
    public String tieRule() {
        String label = phase.strategy().ties().label();
        return Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** Why a node waits while another leaves, as a sentence. */
    public String whyBehind(int node, int first) {
        Trace trace = phase.trace();
        String name = phase.nodeName(node);
        String winner = phase.nodeName(first);
        if (trace.isBackward(node) != trace.isBackward(first)) {
            return "It is the turn of the " + side(first) + ", and " + name + " is on the " + side(node) + ".";
        }
        if (isByAge()) {
            return "The frontier is a " + (phase.strategy().prefersNewest() ? "stack" : "queue") + ", and "
                    + ages(node, first) + ".";
        }
        if (amount(node) != amount(first)) {
            return name + " has " + working(node) + ", but " + winner + " has only " + working(first) + ".";
        }
        String tie = name + " ties with " + winner + " at " + value(node);
        if (phase.tieKey(node) == phase.tieKey(first)) {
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
        String joined =
                phase.nodeName(first) + " joined " + (first < node ? "before " : "after ") + phase.nodeName(node);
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
