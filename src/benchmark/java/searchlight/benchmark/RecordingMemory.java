package searchlight.benchmark;

import java.lang.ref.Reference;
import java.util.Random;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.GridGenerator;
import searchlight.model.problem.Cost;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** What a recording keeps, and whether a four-million-cell maze solves and plays in a small heap. */
final class RecordingMemory {
    private static final int SEEKS = 200;

    private RecordingMemory() {}

    public static void main(String[] arguments) {
        Inputs inputs = Inputs.of(arguments[0]);
        bytesPerNode(
                inputs.scene("Berlin_0_1024.map", GridGenerator.OBSTACLES, 1024).with("algorithm", "ucs"));
        Scene maze = inputs.scene("perfect2k.png", GridGenerator.PERFECT_MAZE, 2001);
        bytesPerNode(maze);

        Solution solution = Solution.of(maze.with("layers", "heatmap,explored,frontier,path"));
        Measure.check(solution.plan() != null && solution.values() != null, "the big maze was not solved");
        Timeline timeline = new Timeline(solution);
        new Random(1)
                .ints(SEEKS, 0, timeline.end())
                .forEach(position -> Narrator.sentence(timeline.frame(solution, position)));
        Measure.print(
                "%s: cost %s, with its value table, and %d seeks under -Xmx512m; %d MB in use",
                maze.title(), Cost.text(solution.plan().cost()), SEEKS, Measure.heapInUse() >> 20);
        Reference.reachabilityFence(timeline);
    }

    /** A first search makes the reusable buffers, which are not part of any recording. */
    private static void bytesPerNode(Scene scene) {
        Measure.solve(scene);
        long before = Measure.heapInUse();
        Run run = Measure.solve(scene);
        long bytes = Measure.heapInUse() - before;
        Measure.print(
                "%s: %,d nodes, %.1f bytes a node", scene.title(), run.generated(), (double) bytes / run.generated());
    }
}
