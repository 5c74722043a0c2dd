package searchlight.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.SaveFormat;
import searchlight.model.grid.GridGenerator;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** Time and memory for ten times the cells. Memory is all that is allocated, on a fresh thread with no buffers to reuse. */
final class Scaling {
    private static final int SMALL = 640;
    private static final int LARGE = 2024;
    private static final int ROUNDS = 9;

    private Scaling() {}

    public static void main(String[] arguments) {
        Scene small = Inputs.generated(GridGenerator.ROOMS, SMALL);
        Scene large = Inputs.generated(GridGenerator.ROOMS, LARGE);
        Measure.print("Rooms with 8 moves, %d and %d cells a side; the median of %d", SMALL, LARGE, ROUNDS);
        compare("Loading", loading(small), loading(large));
        compare("A*", () -> Measure.solve(small), () -> Measure.solve(large));
        compare("Value table", valueTable(small), valueTable(large));
        Measure.print(
                "A* generates %.2f times the nodes",
                (double) Measure.solve(large).generated() / Measure.solve(small).generated());
    }

    private static Runnable loading(Scene scene) {
        byte[] file = SaveFormat.all().stream()
                .filter(format -> format.extension().equals("txt"))
                .findFirst()
                .orElseThrow()
                .write(Lesson.of(scene));
        return () -> MapFiles.read(file, scene.title(), ReadOptions.DEFAULT);
    }

    private static Runnable valueTable(Scene scene) {
        return () -> ValueTable.of(((RoutePuzzle) scene.puzzle()).problem(), Budget.ofSeconds(60));
    }

    private static void compare(String name, Runnable small, Runnable large) {
        List<Double> smallTimes = new ArrayList<>();
        List<Double> largeTimes = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            largeTimes.add(Measure.millis(large));
            smallTimes.add(Measure.millis(small));
        }
        double smallMillis = Measure.median(smallTimes);
        double largeMillis = Measure.median(largeTimes);
        double smallBytes = allocatedAfresh(small);
        double largeBytes = allocatedAfresh(large);
        Measure.print(
                "%-12s %6.1f to %6.1f ms (%.1f times), %6.1f to %6.1f MB (%.1f times)",
                name,
                smallMillis,
                largeMillis,
                largeMillis / smallMillis,
                smallBytes / 1e6,
                largeBytes / 1e6,
                largeBytes / smallBytes);
    }

    private static long allocatedAfresh(Runnable work) {
        return CompletableFuture.supplyAsync(() -> Measure.allocated(work), task -> new Thread(task).start())
                .join();
    }
}
