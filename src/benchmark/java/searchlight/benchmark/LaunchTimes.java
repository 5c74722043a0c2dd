package searchlight.benchmark;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Times a launch with a file, until both its maze and the controls are on show. It watches an otherwise empty screen, so that
 * any build can be measured in the same way.
 */
final class LaunchTimes {
    private static final int RUNS = 9;
    private static final int POLL_MILLIS = 15;
    private static final double PATIENCE_MILLIS = 30_000;
    private static final int PLAY_BUTTON = 0xFF0969DA;

    /** A line across the file's maze passes from floor to wall or back this often. Across the first example's it does not. */
    private static final int WALL_EDGES = 24;

    private static final String MAZE =
            "S" + ".".repeat(60) + "\n" + (".#".repeat(30) + ".\n").repeat(29) + ".".repeat(60) + "G\n";

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();

    private LaunchTimes() throws AWTException {}

    public static void main(String[] arguments) throws IOException, InterruptedException, AWTException {
        if (!Measure.hasDisplay()) {
            Measure.print("Skipped: there is no display. Run it under xvfb-run.");
            return;
        }
        LaunchTimes watcher = new LaunchTimes();
        List<Program> programs = Program.of(arguments);
        List<List<Double>> launches = programs.stream()
                .<List<Double>>map(program -> new ArrayList<>())
                .toList();
        for (int run = 0; run < RUNS; run++) {
            for (int index = 0; index < programs.size(); index++) {
                launches.get(index).add(watcher.launch(programs.get(index)));
            }
        }
        for (int index = 0; index < programs.size(); index++) {
            Measure.print(
                    "%-12s the file and the controls are on the screen after %.0f ms (the median of %d)",
                    programs.get(index).name(), Measure.median(launches.get(index)), RUNS);
        }
    }

    private double launch(Program program) throws IOException, InterruptedException {
        await(System.nanoTime(), () -> !showsMaze() && !showsPlay());
        Path home = Files.createTempDirectory("searchlight-benchmark");
        ProcessBuilder builder =
                program.with(Files.writeString(home.resolve("maze.txt"), MAZE).toString());
        builder.environment().put("SEARCHLIGHT_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            return await(start, () -> showsMaze() && showsPlay());
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
    }

    /** Returns the milliseconds since the start. */
    private double await(long start, BooleanSupplier seen) {
        while (!seen.getAsBoolean()) {
            Measure.check((System.nanoTime() - start) / 1e6 < PATIENCE_MILLIS, "the screen did not change as expected");
            robot.delay(POLL_MILLIS);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private boolean showsMaze() {
        int[] line = pixels(new Rectangle(screen.width / 4, screen.height * 2 / 5, screen.width / 2, 1));
        return IntStream.range(1, line.length)
                        .filter(x -> isDark(line[x]) != isDark(line[x - 1]))
                        .count()
                >= WALL_EDGES;
    }

    private boolean showsPlay() {
        return Arrays.stream(pixels(new Rectangle(60, screen.height - 80, 120, 80)))
                .anyMatch(pixel -> pixel == PLAY_BUTTON);
    }

    private int[] pixels(Rectangle area) {
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }

    private static boolean isDark(int pixel) {
        return new Color(pixel).getGreen() < 128;
    }
}
