package searchlight.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.trace.Trace;

/** Two tokens on 60×60 maps, and the anytime search from anywhere to anywhere. */
final class Sensorless {
    private static final int SIDE = 60;
    private static final int SEEDS = 5;

    private Sensorless() {}

    public static void main(String[] arguments) {
        OnGrid map = (OnGrid) Inputs.of(arguments[0])
                .scene("reactor.txt", GridGenerator.LOOPED_MAZE, 19)
                .puzzle();
        Scene anywhere =
                Scene.of(new SensorlessPuzzle(map.grid(), MoveOrder.DEFAULT, List.of(), List.of()).fromAnywhere());
        long start = System.nanoTime();
        Run run = Measure.solve(anywhere);
        Measure.print(
                "From any of %d cells to any one: %d moves in %.1f s, and none has fewer than %s",
                anywhere.puzzle().places().starts().size(),
                run.plan().length(),
                (System.nanoTime() - start) / 1e9,
                Cost.text(run.lowerBound()));
        replay((SensorlessPuzzle) anywhere.puzzle(), run.plan());

        List<Grid> grids = new ArrayList<>(List.of(Grid.filled(SIDE, SIDE, Grid.OPEN)));
        for (GridGenerator generator : GridGenerator.values()) {
            IntStream.range(0, SEEDS).forEach(seed -> grids.add(generator.generate(SIDE, SIDE, seed)));
        }
        List<Double> times = grids.stream().map(Sensorless::twoTokens).toList();
        Measure.print(
                "Two tokens on %d maps of %d cells a side under -Xmx1g: median %.0f ms, slowest %.0f ms",
                grids.size(), SIDE, Measure.median(times), Collections.max(times));
    }

    private static double twoTokens(Grid grid) {
        int[] open = grid.openCells().toArray();
        SensorlessPuzzle puzzle = new SensorlessPuzzle(
                grid, MoveOrder.DEFAULT, List.of(0, grid.cellCount() - 1), List.of(open[open.length / 2 + SIDE / 3]));
        return Measure.millis(() -> {
            Run run = Measure.solve(Scene.of(puzzle));
            Measure.check(run.optimal() || run.status() == Status.NO_PATH, "two tokens were left without proof");
            if (run.plan() != null) {
                replay(puzzle, run.plan());
            }
        });
    }

    private static void replay(SensorlessPuzzle puzzle, Plan plan) {
        Set<Integer> cells = new HashSet<>(puzzle.starts());
        for (int move = 0; move < plan.length(); move++) {
            Direction direction = Direction.ofAction(plan.action(move));
            cells = cells.stream()
                    .map(cell -> {
                        int next = puzzle.grid().neighbour(cell, direction);
                        return next != Trace.NONE && puzzle.isOpen(next) ? next : cell;
                    })
                    .collect(Collectors.toSet());
        }
        Measure.check(cells.size() == 1 && cells.containsAll(puzzle.goals()), "a plan does not work");
    }
}
