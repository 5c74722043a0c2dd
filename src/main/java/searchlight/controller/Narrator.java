package searchlight.controller;

import java.util.List;
import searchlight.model.option.Words;
import searchlight.model.search.Cost;
import searchlight.model.search.Phase;
import searchlight.model.search.Plan;
import searchlight.model.search.Problem;
import searchlight.model.search.Run;
import searchlight.model.trace.Trace;

/** Says in plain words what a frame shows. */
public final class Narrator {
    private Narrator() {}

    public static String sentence(Frame frame) {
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
            return Outcome.sentence(frame.solution());
        }
        String title = moment.phase().title();
        return (title.isEmpty() ? "" : title + ". ")
                + (moment.phase().fillsValues() ? fillStep(moment) : searchStep(moment));
    }

    private static String move(Plan plan, int number) {
        Problem problem = plan.problem();
        String cost =
                plan.cost() == Cost.of(plan.length()) ? "" : " Cost so far " + Cost.text(plan.costAfter(number)) + ".";
        return "Move " + Words.number(number) + " of " + Words.number(plan.length()) + ": "
                + problem.actionName(plan.action(number - 1)) + ", to " + problem.stateName(plan.state(number)) + "."
                + cost;
    }

    private static String searchStep(Moment moment) {
        Phase phase = moment.phase();
        String added = Words.list(moment.added().mapToObj(phase::nodeName).toList(), "and");
        if (moment.step() == 0) {
            return "The frontier holds only " + added + ". Press Play, or step with the arrow keys.";
        }
        int node = moment.cursor().current();
        return "Took " + phase.nodeName(node) + " with g = "
                + Cost.text(moment.trace().g(node)) + ". Added " + (added.isEmpty() ? "nothing" : added) + ".";
    }

    private static String fillStep(Moment moment) {
        Phase phase = moment.phase();
        Trace trace = moment.trace();
        int node = moment.cursor().current();
        if (moment.step() == 0) {
            return "The table is filled outward from the goal, whose value is 0. Press Play, or step with the arrow keys.";
        }
        String value = Cost.text(trace.g(node));
        if (phase.kind() == Phase.Kind.RECURSIVE_FILL) {
            int old = trace.replaced(node);
            String over = old == Trace.NONE ? "" : ", over the " + Cost.text(trace.g(old)) + " that was there";
            return "Wrote " + value + " into " + phase.nodeName(node) + over + ". Call depth "
                    + Words.number(trace.depth(node) + 1L) + "; "
                    + Words.count(moment.cursor().reopened(), "overwrite") + " so far.";
        }
        List<String> offers = moment.added()
                .mapToObj(child -> phase.nodeName(child) + " gets " + Cost.text(trace.g(child)))
                .toList();
        return phase.nodeName(node) + " is settled at " + value + ", the lowest on the wavefront. "
                + (offers.isEmpty() ? "No neighbour gains from it" : Words.list(offers, "and")) + ".";
    }
}
