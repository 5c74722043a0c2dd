package searchlight.controller.tokens;

import java.util.List;
import java.util.OptionalInt;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

/**
 * How long the moves on show are, and how good.
 *
 * @param isTold false while the search is still being played, when the answer is kept back
 */
public record PlanVerdict(String headline, String sentence, boolean isTold) {
    /** {@code improving} says that the search goes on, and may yet find a shorter plan. */
    public static PlanVerdict of(Frame frame, List<ComparedPlan> comparedPlans, boolean improving) {
        Run run = frame.solution().run();
        Plan plan = frame.solution().plan();
        if (run == null) {
            return new PlanVerdict("No plan yet", frame.solution().refusal(), true);
        }
        if (plan == null) {
            return new PlanVerdict(run.status() == Status.NO_PATH ? "No plan" : "No plan yet", run.note(), true);
        }
        if (!frame.isSearchOver()) {
            return new PlanVerdict(
                    "How many moves?", "The answer comes at the end of the search. Can you find it first?", false);
        }
        String headline = Words.count(plan.length(), "move");
        OptionalInt shortest = shortestLength(run, comparedPlans);
        if (shortest.isEmpty()) {
            return new PlanVerdict(
                    headline,
                    (improving ? "The best so far" : "Not proved shortest") + ". Every plan needs at least "
                            + Cost.text(run.lowerBound()) + ".",
                    true);
        }
        int extra = plan.length() - shortest.getAsInt();
        return new PlanVerdict(
                headline,
                extra == 0 ? "Shortest: no plan has fewer." : Words.number(extra) + " more than the shortest.",
                true);
    }

    static OptionalInt shortestLength(Run run, List<ComparedPlan> comparedPlans) {
        if (run.optimal() && run.plan() != null) {
            return OptionalInt.of(run.plan().length());
        }
        return comparedPlans.stream()
                .mapToInt(compared -> compared.moves().size())
                .findFirst();
    }
}
