package searchlight.controller.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;

/** Finds the steps of a search tree that are worth a word. A run with no tree names its own. */
final class TellingMoments {
    /** Looking for a tie reads the whole frontier at each step, so only this many are tried. */
    private static final int STEPS_TRIED_FOR_A_TIE = 100;

    private static final int MOST_PHASES = 3;

    private final Solution solution;
    private final Timeline timeline;
    private final int after;
    private final BiConsumer<Integer, String> found;

    private TellingMoments(int after, Solution solution, BiConsumer<Integer, String> found) {
        this.solution = solution;
        this.after = after;
        this.found = found;
        timeline = new Timeline(solution);
    }

    /**
     * Reports the first step of each notable kind after a position, with its reason, the most instructive kind first.
     */
    static void after(int position, Solution solution, BiConsumer<Integer, String> found) {
        List<Phase> phases = solution.phases();
        TellingMoments moments = new TellingMoments(position, solution, found);
        moments.timeline.steps().tellingSteps(found);
        if (phases.isEmpty()) {
            return;
        }
        int last = phases.size() - 1;
        moments.phaseEnds(phases);
        moments.goalGenerated(last, phases.get(last));
        moments.cheaperRoutes(last, phases.get(last));
        moments.drop(last, phases.get(last));
        moments.tie();
    }

    /** The ends of the first two phases, and of the last but one. */
    private void phaseEnds(List<Phase> phases) {
        int last = phases.size() - 1;
        IntStream.range(0, last)
                .filter(index -> index < MOST_PHASES - 1 || index == last - 1)
                .forEach(index -> found.accept(
                        timeline.position(index, phases.get(index).trace().stepCount()),
                        phases.get(index).title() + " ends"));
    }

    private void goalGenerated(int index, Phase phase) {
        if (phase.ends().size() == 1 && phase.has(RunTrait.GOAL_TEST) && phase.has(RunTrait.OWN_EFFORT)) {
            Trace trace = phase.trace();
            int goal = trace.state(phase.ends().get(0));
            IntStream.range(0, trace.nodeCount())
                    .filter(node -> trace.state(node) == goal)
                    .findFirst()
                    .ifPresent(node ->
                            found.accept(timeline.position(index, trace.generatedAt(node)), "The goal is generated"));
        }
    }

    private void cheaperRoutes(int index, Phase phase) {
        Trace trace = phase.trace();
        int step = Math.max(0, Math.min(trace.stepCount(), after - timeline.position(index, 0)));
        IntStream.range(trace.nodesAfter(step), trace.nodeCount())
                .filter(node -> trace.replaced(node) != Trace.NONE && trace.g(node) < trace.g(trace.replaced(node)))
                .findFirst()
                .ifPresent(node -> found.accept(timeline.position(index, trace.generatedAt(node)), "A cheaper route"));
    }

    private void drop(int index, Phase phase) {
        int first = Math.max(0, after - timeline.position(index, 0)) + 1;
        IntStream.rangeClosed(first, phase.trace().stepCount())
                .filter(phase.trace()::drops)
                .findFirst()
                .ifPresent(step -> found.accept(timeline.position(index, step), "A node is dropped"));
    }

    private void tie() {
        IntStream.range(after + 1, Math.min(timeline.searchEnd(), after + STEPS_TRIED_FOR_A_TIE))
                .filter(this::breaksATie)
                .findFirst()
                .ifPresent(position -> found.accept(position, "A tie"));
    }

    private boolean breaksATie(int position) {
        Moment moment = timeline.frame(solution, position).moment();
        if (moment == null || moment.step() == 0 || !moment.phase().has(RunTrait.FRONTIER)) {
            return false;
        }
        int waiting = moment.trace().nodesAfter(moment.step() - 1);
        return Arrays.stream(moment.frontier().tiedWith(moment.cursor().current()))
                .anyMatch(node -> node < waiting);
    }
}
