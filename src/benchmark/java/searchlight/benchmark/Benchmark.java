package searchlight.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Measures what docs/performance.md reports. Each part runs in a Java of its own, so that none inherits another's heap or
 * compiled code. Arguments: the parts split by commas, or "all"; a folder of maps, or "generated"; the packaged jar;
 * an earlier release's jar and an installed launcher, each of which may be "none".
 */
public final class Benchmark {
    private record Part(String name, Class<?> main, List<String> javaOptions) {}

    private static final List<Part> PARTS = List.of(
            new Part("peers", Peers.class, List.of("-Xmx6g")),
            new Part("memory", RecordingMemory.class, List.of("-Xmx512m")),
            new Part("scaling", Scaling.class, List.of("-Xms3g", "-Xmx3g")),
            new Part("sensorless", Sensorless.class, List.of("-Xmx1g")),
            new Part("slippery", Slippery.class, List.of("-Xmx512m")),
            new Part("tiles", Tiles.class, List.of("-Xmx2g")),
            new Part("exercises", Exercises.class, List.of("-Xmx512m")),
            new Part("window", WindowTimes.class, List.of("-Xmx2g", "-Dprism.order=sw")),
            new Part("commands", CommandTimes.class, List.of()),
            new Part("launch", LaunchTimes.class, List.of()));

    private Benchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Set<String> wanted = Set.of(arguments[0].split(","));
        List<Part> chosen = PARTS.stream()
                .filter(part -> wanted.contains("all") || wanted.contains(part.name()))
                .toList();
        if (chosen.isEmpty()) {
            System.err.println(
                    "Choose -Dparts from " + PARTS.stream().map(Part::name).toList() + ".");
            System.exit(2);
        }
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
        int failures = 0;
        for (Part part : chosen) {
            System.out.println("\n== " + part.name());
            List<String> command =
                    new ArrayList<>(List.of(Measure.java(), "-cp", System.getProperty("java.class.path")));
            command.addAll(part.javaOptions());
            command.add(part.main().getName());
            command.addAll(List.of(arguments).subList(1, arguments.length));
            failures += new ProcessBuilder(command).inheritIO().start().waitFor() == 0 ? 0 : 1;
        }
        System.exit(failures == 0 ? 0 : 1);
    }
}
