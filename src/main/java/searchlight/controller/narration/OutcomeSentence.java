package searchlight.controller.narration;

import java.util.stream.IntStream;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.run.Status;
import searchlight.model.trace.Trace;

/** Says how a run ended, and how good its answer is. */
public final class OutcomeSentence {
    private OutcomeSentence() {}

    public static String sentence(Solution solution) {
        Run run = solution.run();
        if (run == null) {
            return solution.refusal();
        }
        if (solution.scene().has(RunTrait.SUCCESSIVE_TABLES)) {
            return run.note();
        }
        String ending = solution.scene().has(RunTrait.VALUE_TABLE) ? filled(solution, run) : searched(solution, run);
        return (ending + " " + run.note()).strip();
    }

    private static String searched(Solution solution, Run run) {
        Plan plan = run.plan();
        // A replay counts only the plan's own states, which is not the work that found it.
        boolean counted = run.phases().stream().anyMatch(phase -> phase.has(RunTrait.OWN_EFFORT));
        String effort = counted ? " after " + Words.count(run.expanded(), "expansion") : "";
        if (plan != null) {
            return "Found " + size(plan) + effort + ". " + quality(solution, run, plan);
        }
        if (run.status() == Status.LIMIT) {
            return "No answer"
                    + (run.phases().stream().allMatch(phase -> phase.note().isEmpty()) ? " yet" : "") + effort + ".";
        }
        return run.note().isEmpty()
                ? "There is no path: the goal cannot be reached from the start. The frontier ran out" + effort + "."
                : "There is no path.";
    }

    private static String size(Plan plan) {
        String cost = plan.cost() == Cost.of(plan.length()) ? "" : " costing " + Cost.text(plan.cost());
        return "a path of " + Words.count(plan.length(), "move") + cost;
    }

    private static String quality(Solution solution, Run run, Plan plan) {
        Plan cheapest = solution.cheapest();
        String best = plan.problem().hasEqualCosts() ? "shortest" : "cheapest";
        if (run.optimal()) {
            return "It is the " + best + ".";
        }
        if (cheapest != null) {
            return "It is not the " + best + ": that costs " + Cost.text(cheapest.cost()) + ", which is "
                    + Cost.text(plan.cost() - cheapest.cost()) + " less.";
        }
        if (solution.values() != null || run.lowerBound() == plan.cost()) {
            return "It happens to be the " + best + ", though these settings do not promise that.";
        }
        return run.lowerBound() > 0
                ? "None can cost less than " + Cost.text(run.lowerBound()) + "."
                : "It may not be the " + best + ".";
    }

    private static String filled(Solution solution, Run run) {
        Trace trace = run.phases().get(0).trace();
        if (run.status() == Status.LIMIT) {
            return "The table is not finished after " + Words.count(trace.nodeCount(), "write") + ".";
        }
        long overwrites = IntStream.range(0, trace.nodeCount())
                .filter(node -> trace.replaced(node) != Trace.NONE)
                .count();
        String table = "The table is complete after " + Words.count(trace.nodeCount(), "write")
                + (overwrites == 0 ? "" : ", " + Words.number(overwrites) + " of them over an older value")
                + ". Each arrow is the best move from its "
                + solution.scene().puzzle().places().placeNoun() + ".";
        if (run.plan() != null) {
            return table + " From the start they make " + size(run.plan()) + ".";
        }
        return solution.scene().puzzle().places().starts().isEmpty()
                ? table
                : table + " The start cannot reach the goal.";
    }
}
