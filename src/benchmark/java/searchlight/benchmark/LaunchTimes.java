package searchlight.benchmark;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole runs of the packaged jar, timed from outside. */
final class LaunchTimes {
    private static final int RUNS = 7;
    private static final String DRAWN = "drawn";

    private LaunchTimes() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, URISyntaxException {
        String jar = arguments[1];
        List<Double> solves = new ArrayList<>();
        List<Double> launches = new ArrayList<>();
        String probe = Path.of(LaunchTimes.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        for (int run = 0; run < RUNS; run++) {
            solves.add(millisUntil("13", Measure.java(), "-jar", jar, "solve", "sample-maps/grid-a.py"));
            if (Measure.hasDisplay()) {
                launches.add(millisUntil(
                        DRAWN,
                        Measure.java(),
                        "-Dprism.order=sw",
                        "-cp",
                        jar + File.pathSeparator + probe,
                        FirstPicture.class.getName()));
            }
        }
        Measure.print("solve on grid A: median %.0f ms of %d", Measure.median(solves), RUNS);
        if (!launches.isEmpty()) {
            Measure.print("Launch to the first solved picture: median %.0f ms of %d", Measure.median(launches), RUNS);
        }
    }

    /** Until the process ends, having printed the text. */
    private static double millisUntil(String text, String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Measure.check(process.waitFor() == 0 && output.contains(text), output);
        return (System.nanoTime() - start) / 1e6;
    }

    /** Opens the window as the app does, and ends once the first example has been solved and rendered. */
    static final class FirstPicture {
        private FirstPicture() {}

        public static void main(String[] arguments) throws IOException {
            new WindowDriver().untilDrawn(() -> {});
            System.out.println(DRAWN);
            Runtime.getRuntime().halt(0);
        }
    }
}
