package searchlight.controller.compare;

import java.util.List;
import java.util.function.Function;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Several runs on one timeline. A run that ends early waits for the others, and then all their plans are walked together. */
public record SideBySide(List<RunResult> runs) {
    /** The scene's one run, or each run of its comparison. */
    public static SideBySide of(Scene scene, Function<Scene, Solution> solving) {
        List<Scene> compared = scene.comparedRuns();
        return new SideBySide(
                compared.isEmpty()
                        ? List.of(RunResult.untotalled(solving.apply(scene)))
                        : compared.stream().map(solving).map(RunResult::of).toList());
    }

    public RunResult first() {
        return runs.get(0);
    }

    public int searchEnd() {
        return runs.stream().mapToInt(run -> run.timeline().searchEnd()).max().orElse(0);
    }

    public int end() {
        return searchEnd() + runs.stream().mapToInt(RunResult::moves).max().orElse(0);
    }

    /** The position may lie between two moves of the plans. */
    public Frame frame(RunResult run, double position) {
        Timeline timeline = run.timeline();
        double moves = Math.max(0, position - searchEnd());
        return timeline.frame(
                        run.solution(),
                        Math.min(timeline.end(), Math.min((int) position, timeline.searchEnd()) + moves))
                .among(runs.size() > 1 ? runs.stream().map(RunResult::solution).toList() : List.of());
    }

    /** With the number by which the sentence calls it. */
    public String numberedTitle(RunResult run) {
        return runs.indexOf(run) + 1 + ". " + run.title();
    }

    /** How far a run has got, in a few words. */
    public String progress(RunResult result, double position) {
        Frame frame = frame(result, position);
        Run run = result.solution().run();
        Moment moment = frame.moment();
        if (run == null) {
            return "No run";
        }
        if (moment != null && !frame.isSearchOver()) {
            return "Expanded " + Words.number(moment.expanded()) + "  ·  frontier "
                    + Words.number(moment.cursor().frontierSize());
        }
        String ending = run.plan() == null
                ? run.status().label()
                : "Cost " + Cost.text(run.plan().cost());
        return moment == null ? ending : ending + "  ·  expanded " + Words.number(run.expanded());
    }

    public String sentence(int position) {
        return new ComparisonSentence(runs).at(position, searchEnd());
    }
}
