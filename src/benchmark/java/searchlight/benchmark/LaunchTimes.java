package searchlight.benchmark;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times a launch with a file: until its maze and the controls are on show, and until the window has answered a key. It watches
 * an otherwise empty screen, so that any build can be measured in the same way.
 */
final class LaunchTimes {
    private static final int RUNS = 5;
    private static final int POLL_MILLIS = 15;
    private static final int POLLS_BETWEEN_KEYS = 8;
    private static final double PATIENCE_MILLIS = 30_000;

    /** The colour of the Play button and of the sliders' thumbs. */
    private static final int ACCENT = 0xFF0969DA;

    /** A line across the file's maze passes from floor to wall or back this often. Across the first example's it does not. */
    private static final int WALL_EDGES = 24;

    private record Maze(String name, String text) {}

    private record Launch(double shown, double answered) {}

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private int polls;

    private LaunchTimes() throws AWTException {}

    public static void main(String[] arguments) throws IOException, InterruptedException, AWTException {
        if (!Measure.hasDisplay()) {
            Measure.print("Skipped: there is no display. Run it under xvfb-run.");
            return;
        }
        LaunchTimes watcher = new LaunchTimes();
        Measure.print("Medians of %d turns, in ms: on the screen, and then with the End key answered", RUNS);
        for (Maze maze : mazes()) {
            watcher.byTurns(Program.of(arguments), maze);
        }
    }

    /** One maze in four formats, and one of half a million cells. */
    private static List<Maze> mazes() {
        List<String> rows = bars(1);
        return List.of(
                new Maze("maze.txt", lines(rows, row -> row)),
                new Maze("maze.csv", lines(rows, row -> String.join(",", row.split("")))),
                new Maze("maze.py", "maze = [\n" + lines(rows, row -> "    '" + row + "',") + "]\n"),
                new Maze("maze.searchlight", "searchlight 1\n\nproblem: grid\nmap:\n" + lines(rows, row -> "| " + row)),
                new Maze("large.txt", lines(bars(16), row -> row)));
    }

    /** Thirty upright walls of this thickness, between a start at the top left and a goal at the bottom right. */
    private static List<String> bars(int thickness) {
        String floor = ".".repeat(thickness);
        String edge = ".".repeat(61 * thickness - 1);
        List<String> rows = new ArrayList<>(List.of("S" + edge));
        rows.addAll(Collections.nCopies(29 * thickness, (floor + "#".repeat(thickness)).repeat(30) + floor));
        rows.add(edge + "G");
        return rows;
    }

    private static String lines(List<String> rows, UnaryOperator<String> written) {
        return rows.stream().map(written).collect(Collectors.joining("\n", "", "\n"));
    }

    private void byTurns(List<Program> programs, Maze maze) throws IOException, InterruptedException {
        Map<Program, List<Launch>> launches = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            for (Program program : programs) {
                launches.computeIfAbsent(program, first -> new ArrayList<>()).add(launch(program, maze));
            }
        }
        launches.forEach((program, times) -> Measure.print(
                "%-17s %-12s %5.0f %5.0f",
                maze.name(),
                program.name(),
                Measure.median(times.stream().map(Launch::shown).toList()),
                Measure.median(times.stream().map(Launch::answered).toList())));
    }

    private Launch launch(Program program, Maze maze) throws IOException, InterruptedException {
        await(System.nanoTime(), () -> !showsMaze() && !showsPlay());
        // With no window manager, keys go to the window under the pointer.
        robot.mouseMove(screen.width / 2, 2);
        Path home = Files.createTempDirectory("searchlight-benchmark");
        ProcessBuilder builder = program.with(
                Files.writeString(home.resolve(maze.name()), maze.text()).toString());
        builder.environment().put("SEARCHLIGHT_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            double shown = await(start, () -> showsMaze() && showsPlay());
            polls = 0;
            return new Launch(shown, await(start, this::answersEnd));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
    }

    /** End sends the slider's thumb to the right. It is pressed again now and then, since it does nothing during the search. */
    private boolean answersEnd() {
        if (polls++ % POLLS_BETWEEN_KEYS == 0) {
            robot.keyPress(KeyEvent.VK_END);
            robot.keyRelease(KeyEvent.VK_END);
        }
        return showsAccent(new Rectangle(screen.width / 2, screen.height - 20, screen.width / 2, 1));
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
        return showsAccent(new Rectangle(60, screen.height - 80, 120, 80));
    }

    private boolean showsAccent(Rectangle area) {
        return Arrays.stream(pixels(area)).anyMatch(pixel -> pixel == ACCENT);
    }

    private int[] pixels(Rectangle area) {
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }

    private static boolean isDark(int pixel) {
        return new Color(pixel).getGreen() < 128;
    }
}
