package searchlight.controller.narration;

import java.util.regex.Pattern;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.FineStep;
import searchlight.controller.step.Moment;
import searchlight.controller.step.StepSentence;
import searchlight.model.option.Words;
import searchlight.model.search.Cost;
import searchlight.model.search.Phase;
import searchlight.model.search.Plan;
import searchlight.model.search.Problem;
import searchlight.model.search.Run;
import searchlight.model.trace.Trace;

/** Says in plain words what a frame shows. */
public final class Narrator {
    private static final Pattern SET = Pattern.compile("\\{[(),\\d ]+}");

    private Narrator() {}

    public static String sentence(Frame frame) {
        return unbroken(words(frame));
    }

    /** With no-break spaces within each set of cells, so that a line never ends in the middle of a state. */
    public static String unbroken(String text) {
        return SET.matcher(text).replaceAll(set -> set.group().replace(' ', '\u00a0'));
    }

    private static String words(Frame frame) {
        Run run = frame.solution().run();
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        if (!frame.prompt().sentence().isEmpty()) {
            return frame.prompt().sentence();
        }
        if (run == null) {
            return frame.solution().obstacle().isEmpty()
                    ? "Searching…"
                    : frame.solution().obstacle();
        }
        if (plan != null && frame.isWalking()) {
            return move(plan, (int) Math.ceil(frame.moves()));
        }
        if (moment == null || frame.isSearchOver()) {
            return OutcomeSentence.sentence(frame.solution());
        }
        String title = moment.phase().title();
        return (title.isEmpty() ? "" : title + ". ") + step(moment);
    }

    private static String move(Plan plan, int number) {
        Problem problem = plan.problem();
        String cost =
                plan.cost() == Cost.of(plan.length()) ? "" : " Cost so far " + Cost.text(plan.costAfter(number)) + ".";
        return "Move " + Words.number(number) + " of " + Words.number(plan.length()) + ": "
                + problem.actionName(plan.action(number - 1)) + ", to " + problem.stateName(plan.state(number)) + "."
                + cost;
    }

    private static String step(Moment moment) {
        Phase phase = moment.phase();
        StepSentence words = new StepSentence(phase, moment.cursor(), moment.frontier());
        if (moment.step() == 0) {
            String opening = phase.fillsValues()
                    ? "The table is filled outward from the goal, whose value is 0."
                    : words.opening();
            return opening + (moment.phaseIndex() == 0 ? " Press Space to play, or step with the arrow keys." : "");
        }
        if (phase.kind() == Phase.Kind.RECURSIVE_FILL) {
            return write(moment);
        }
        FineStep part = moment.part();
        return part == null ? words.whole() : words.fine(part);
    }

    private static String write(Moment moment) {
        Phase phase = moment.phase();
        Trace trace = moment.trace();
        int node = moment.cursor().current();
        int caller = trace.parent(node);
        int old = trace.replaced(node);
        String sum = caller == Trace.NONE
                ? ""
                : Cost.text(trace.g(caller)) + " + " + Cost.text(trace.g(node) - trace.g(caller)) + " = ";
        String over = old == Trace.NONE ? "" : ", over the " + Cost.text(trace.g(old)) + " that was there";
        String from = caller == Trace.NONE ? ", a goal" : ", called from " + phase.nodeName(caller);
        return "Wrote " + sum + Cost.text(trace.g(node)) + " into " + phase.nodeName(node) + from + over
                + ". Call depth "
                + Words.number(trace.depth(node) + 1L) + "; "
                + Words.count(moment.cursor().reopened(), "overwrite")
                + " so far.";
    }
}
