package searchlight.benchmark;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.slippery.Sweeps;

/** Slippery grids of 256×256 cells with success 0.8 and discount 0.99: the time to converge, and to reach any sweep. */
final class Slippery {
    private static final int SIDE = 256;
    private static final int SEEKS = 100;

    private Slippery() {}

    public static void main(String[] arguments) {
        Measure.print("Under -Xmx512m; the first is in a cold Java");
        Grid open = Grid.filled(SIDE, SIDE, Grid.OPEN);
        Sweeps values = measure("open", open, SlipMethod.VALUE_ITERATION);
        for (GridGenerator generator : GridGenerator.values()) {
            measure(generator.id(), generator.generate(SIDE, SIDE, 1), SlipMethod.VALUE_ITERATION);
        }
        Sweeps policies = measure("open", open, SlipMethod.POLICY_ITERATION);
        Measure.check(
                open.openCells()
                        .allMatch(cell -> Math.abs(values.answer().value(cell)
                                        - policies.answer().value(cell))
                                < 1e-3),
                "the two methods disagree");
    }

    private static Sweeps measure(String name, Grid grid, SlipMethod method) {
        int[] cells = grid.openCells().toArray();
        Scene scene = Scene.of(SlipperyPuzzle.of(
                        new GridPuzzle(grid, GridRules.DEFAULT, List.of(cells[0]), List.of(cells[cells.length - 1]))))
                .with(SlipRules.SUCCESS, "0.8")
                .with(SlipRules.DISCOUNT, "0.99")
                .with(Setting.ALGORITHM.id(), method.id())
                .with(Setting.TIME.id(), "120");
        long before = Measure.heapInUse();
        long start = System.nanoTime();
        Solution solution = Solution.of(scene);
        double seconds = (System.nanoTime() - start) / 1e9;
        Sweeps sweeps = (Sweeps) solution.run().table();
        Measure.check(sweeps.ending() == Sweeps.Ending.CONVERGED, name + " did not converge");
        Timeline timeline = new Timeline(solution);
        List<Double> seeks = new Random(1)
                .ints(SEEKS, 0, timeline.searchEnd() + 1)
                .mapToObj(step -> Measure.millis(() -> Narrator.sentence(timeline.frame(solution, step))))
                .toList();
        Measure.print(
                "%s, %s: %d sweeps in %.2f s, %d MB; a seek takes %.0f ms, the slowest %.0f ms",
                name,
                method.id(),
                sweeps.log().sweeps(),
                seconds,
                (Measure.heapInUse() - before) >> 20,
                Measure.median(seeks),
                Collections.max(seeks));
        return sweeps;
    }
}
