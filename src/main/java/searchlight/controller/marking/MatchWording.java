package searchlight.controller.marking;

import java.util.List;
import searchlight.model.answer.Candidate;
import searchlight.model.answer.CandidateRun;
import searchlight.model.answer.KeyMatches;
import searchlight.model.answer.MatchGroup;
import searchlight.model.answer.OptionChoice;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;

/** What was found for an answer key, in the words that the window and the command line share. */
public record MatchWording(KeyMatches found) {
    private static final int LONGEST_PATH_SHOWN = 12;

    /** One or two sentences that come before the rest. */
    public String verdict() {
        long algorithms = found.groups().stream()
                .map(group -> group.simplest().algorithm())
                .distinct()
                .count();
        if (algorithms > 0) {
            int ways = found.groups().size();
            return (algorithms == 1 ? "One algorithm gives" : algorithms + " algorithms give") + " this order"
                    + (found.isTraversal() ? ", as a traversal with no goal" : "")
                    + (ways > algorithms ? ", in " + ways + " ways." : ".")
                    + (ways > 1 ? " The simplest comes first." : "");
        }
        return "No algorithm gives this order, under any convention. "
                + (found.isPath()
                        ? "It is a path to the goal: give the order in which states are taken instead."
                        : found.isTraversal()
                                ? "With no goal, the key must list every state that can be reached. If it ends at a goal, place that goal."
                                : "The key may have a slip, or the problem or its heuristic may differ from the slide's.");
    }

    /** What must be set besides the algorithm, as in "Ties: Oldest". */
    public static List<String> conventions(Candidate candidate) {
        return candidate.stated().stream().skip(1).map(OptionChoice::text).toList();
    }

    /** How the group's searches end. */
    public static String ending(MatchGroup group) {
        Plan plan = group.plan();
        if (plan == null) {
            return "It ends without reaching a goal.";
        }
        String route = plan.length() > LONGEST_PATH_SHOWN
                ? Words.count(plan.length(), "move")
                : String.join(" → ", plan.stateNames());
        return "Path: " + route + ", cost " + Cost.text(plan.cost()) + ".";
    }

    /** Where a run that does not fit parts from the key, in numbers. */
    public String parting(CandidateRun trial) {
        int agreed = trial.agreed();
        if (!trial.isFinished() && AnswerStep.of(trial.run(), agreed).isOver()) {
            return "It agrees for " + Words.count(agreed, "step") + ", and never ends. "
                    + trial.run().note();
        }
        return "It agrees for " + Words.count(agreed, "step") + ". "
                + WrongStep.at(agreed, trial.run(), found.key(), "Your key");
    }
}
