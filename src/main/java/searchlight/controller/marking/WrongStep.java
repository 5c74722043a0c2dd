package searchlight.controller.marking;

import java.util.stream.IntStream;
import searchlight.controller.step.PhaseWording;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.strategy.Ties;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Trace;

/** Why a state is not the one to take, in numbers. In practice the right one goes unnamed, to be found at the next try. */
public final class WrongStep {
    private final AnswerStep stage;
    private final Phase phase;
    private final Trace trace;
    private final PhaseWording words;
    private final boolean namesDue;
    private final String who;

    public WrongStep(AnswerStep stage, boolean namesDue) {
        this(stage, namesDue, "You");
    }

    private WrongStep(AnswerStep stage, boolean namesDue, String who) {
        this.stage = stage;
        this.who = who;
        this.namesDue = namesDue;
        phase = stage.phase();
        trace = phase.trace();
        words = new PhaseWording(phase);
    }

    /** Why an answer parts from the run at this index. {@code who} is the sentence's subject, such as "You". */
    public static String at(int index, Run run, WrittenAnswer answer, String who) {
        AnswerStep stage = AnswerStep.of(run, index);
        WrongStep wrong = new WrongStep(stage, true, who);
        if (index == answer.size()) {
            return wrong.stopped();
        }
        int state = IntStream.range(0, stage.cursor().generated())
                .filter(node -> answer.isAt(index, stage.phase().nodeName(node)))
                .map(stage.phase().trace()::state)
                .findFirst()
                .orElse(Trace.NONE);
        return "Step " + Words.number(index + 1L) + ": "
                + wrong.took(answer.names().get(index), state);
    }

    /** {@code state} is NONE for one that the search has not met. */
    public String took(String name, int state) {
        if (stage.isOver()) {
            return who + " went on to " + name + ", but the search was over: " + ending() + ".";
        }
        if (stage.hasGeneratedGoal()) {
            return who + " took " + name + ", but the search was over: the goal is tested when it is generated, and "
                    + phase.nodeName(stage.due()) + " was generated in step " + Words.number(stage.index()) + ".";
        }
        int node = state == Trace.NONE ? Trace.NONE : stage.waitingNodeOf(state);
        return node == Trace.NONE
                ? who + " took " + name + notWaiting(state) + (namesDue ? " " + next() : "")
                : behind(name, node);
    }

    /** For an answer that ends too soon. */
    private String stopped() {
        return who + " stopped after " + Words.count(stage.index(), "step") + ", but the search goes on. " + next();
    }

    private String next() {
        int due = stage.due();
        return (stage.cursor().step() == 0 && stage.phaseIndex() > 0
                        ? "A new pass begins (" + Words.uncapitalised(phase.title()) + "), so "
                        : "")
                + phase.nodeName(due) + " was next" + (words.isByAge() ? "." : ", with " + words.value(due) + ".");
    }

    private String ending() {
        return phase.ends().size() == 1
                ? "it reached the goal " + phase.nodeName(phase.ends().get(0)) + " in step "
                        + Words.number(stage.index())
                : phase.ends().isEmpty()
                        ? "the frontier was empty"
                        : "no cheaper meeting of its two sides was possible";
    }

    private String notWaiting(int state) {
        int expanded = state == Trace.NONE ? Trace.NONE : stage.cursor().expandedNodeOf(state);
        if (expanded == Trace.NONE) {
            boolean met = state != Trace.NONE && stage.cursor().newestOf(state, false) != Trace.NONE;
            return met && phase.strategy().isBeam()
                    ? ", which the beam had dropped."
                    : ", which was not on the frontier.";
        }
        return " again. It was expanded in step " + Words.number(stage.numberOf(trace.stepsByNode()[expanded]))
                + (words.isByAge() ? "" : ", with " + words.cost(expanded))
                + (trace.duplicates() == Duplicates.WAIT_OR_DROP
                        ? ", so it is closed. A node that is dropped does not count as taken."
                        : ", and is not on the frontier now.");
    }

    private String behind(String name, int node) {
        int due = stage.due();
        String other = namesDue ? phase.nodeName(due) : "another node";
        String took = who + " took " + name;
        if (trace.isBackward(node) != trace.isBackward(due)) {
            return took + ", but it was the other side's turn." + (namesDue ? " " + next() : "");
        }
        if (phase.strategy().isBeam() && trace.depth(node) != trace.depth(due)) {
            return took + ", of level " + trace.depth(node) + ". The beam finishes each level first, and " + other
                    + " was waiting in level " + trace.depth(due) + ".";
        }
        boolean siblings = trace.parent(node) == trace.parent(due);
        if (words.isByAge() || (phase.strategy().priority().isStack() && !siblings)) {
            return siblings ? took + outOfOrder(node, other) : took + outOfTurn(node, other);
        }
        took += ", " + words.value(node) + ". " + (namesDue ? other : "Another node") + " was waiting with "
                + words.value(due);
        return words.ties(node, due) ? took + " too, and wins the tie: " + tie(node) + "." : took + ".";
    }

    private String outOfOrder(int node, String other) {
        boolean firstGoes = stage.due() < node;
        return ". It joined the frontier in step " + joined(node) + ", and so did " + other + ", which comes "
                + (firstGoes ? "earlier" : "later") + " in the order of successors. The "
                + (firstGoes ? "first" : "last")
                + " successor is taken first.";
    }

    private String outOfTurn(int node, String other) {
        return ", which joined the frontier in step " + joined(node) + ". The frontier is a "
                + (phase.strategy().priority().isStack() ? "stack" : "queue") + ", and " + other + " joined in step "
                + joined(stage.due()) + ".";
    }

    private String tie(int node) {
        int due = stage.due();
        if (phase.order().compareByTieRule(node, due) == 0) {
            return "the " + (due < node ? "oldest" : "newest") + " goes first, and it joined "
                    + (joined(node).equals(joined(due))
                            ? (due < node ? "earlier" : "later") + " in step " + joined(due)
                                    + ", by the order of successors"
                            : "in step " + joined(due) + ", against step " + joined(node));
        }
        return phase.strategy().ties() == Ties.LOWEST_H
                ? "the lowest h goes first, " + Cost.text(phase.h(due)) + " against " + Cost.text(phase.h(node))
                : "the rule is \"" + words.tieRule() + "\"";
    }

    private String joined(int node) {
        return Words.number(stage.numberOf(trace.generatedAt(node)));
    }
}
