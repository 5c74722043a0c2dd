package searchlight.controller.narration;

import java.util.regex.Pattern;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;

/** Says in plain words what a frame shows. */
public final class Narrator {
    private static final Pattern SET = Pattern.compile("\\{[(),\\d ]+}");

    private Narrator() {}

    public static String sentence(Frame frame) {
        return unbroken(words(frame));
    }

    /** Follows the sentence of an answer that is shown before its run. */
    public static String howToBegin(Frame frame) {
        return " Press the Right arrow or Play to watch "
                + frame.scene().runKind().words().activity() + ".";
    }

    /** With no-break spaces within each set of cells, so that a line never ends in the middle of a state. */
    public static String unbroken(String text) {
        return SET.matcher(text).replaceAll(set -> set.group().replace(' ', '\u00a0'));
    }

    private static String words(Frame frame) {
        Run run = frame.solution().run();
        RunStep step = frame.step();
        Plan plan = frame.plan();
        if (!frame.prompt().sentence().isEmpty()) {
            return frame.prompt().sentence();
        }
        if (run == null) {
            return frame.solution().refusal().isEmpty()
                    ? "Searching…"
                    : frame.solution().refusal();
        }
        if (plan != null && frame.isWalking()) {
            int number = (int) Math.ceil(frame.moves());
            // Playback rests on the last move, so the answer is said again there.
            boolean rests = number == plan.length() && frame.scene().has(RunTrait.TREE);
            return move(plan, number) + (rests ? " " + OutcomeSentence.sentence(frame.solution()) : "");
        }
        Moment moment = frame.moment();
        if (moment != null && moment.beginsSearch() && !frame.isSearchOver()) {
            return frame.puzzle().question() + moment.preface();
        }
        return step == null || (frame.isSearchOver() && !step.tellsEnding())
                ? OutcomeSentence.sentence(frame.solution())
                : step.sentence();
    }

    private static String move(Plan plan, int number) {
        Problem problem = plan.problem();
        String cost =
                plan.cost() == Cost.of(plan.length()) ? "" : " Cost so far " + Cost.text(plan.costAfter(number)) + ".";
        return "Move " + Words.number(number) + " of " + Words.number(plan.length()) + ": "
                + problem.actionName(plan.action(number - 1)) + ", to " + problem.stateName(plan.state(number)) + "."
                + cost;
    }
}
