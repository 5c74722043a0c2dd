package searchlight.benchmark;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

/** A* on some of Korf's 15-puzzles, within the default time limit: nodes generated a second, and bytes kept a node. */
final class Tiles {
    private static final int REPEATS = 3;
    private static final String GOAL = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

    /** {@code moves} is the published length. */
    private record Instance(String board, int moves) {}

    private static final List<Instance> INSTANCES = List.of(
            new Instance("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45),
            new Instance("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42),
            new Instance("13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11", 41),
            new Instance("7 11 8 3 14 0 6 15 1 4 13 9 5 12 2 10", 46),
            new Instance("3 14 9 11 5 4 8 2 13 12 6 7 10 1 15 0", 46),
            new Instance("12 8 15 13 1 0 5 4 6 3 2 11 9 7 14 10", 50),
            new Instance("13 14 6 12 4 5 1 0 9 3 10 2 15 11 8 7", 52));

    private Tiles() {}

    public static void main(String[] arguments) {
        for (String heuristic : List.of("manhattan", "linear-conflict")) {
            INSTANCES.forEach(instance -> measure(instance, heuristic));
        }
    }

    /** The first search warms the compiler and makes the reusable buffers, which are not part of any recording. */
    private static void measure(Instance instance, String heuristic) {
        Scene scene = Scene.of(TilePuzzle.of(BoardText.parse(instance.board())))
                .with(TilePuzzle.GOAL, GOAL)
                .with("heuristic", heuristic);
        Measure.solve(scene);
        double millis = Measure.median(IntStream.range(0, REPEATS)
                .mapToObj(repeat -> Measure.millis(() -> Measure.solve(scene)))
                .toList());
        long before = Measure.heapInUse();
        Run run = Measure.solve(scene);
        long bytes = Measure.heapInUse() - before;
        Measure.check(run.plan() != null && run.plan().length() == instance.moves(), instance.board());
        Measure.print(
                "%-15s %s: %d moves, %,d nodes in %.0f ms, %.2f million a second, %.1f bytes a node",
                heuristic,
                instance.board(),
                instance.moves(),
                run.generated(),
                millis,
                (double) run.generated() / millis / 1000,
                (double) bytes / (double) run.generated());
    }
}
