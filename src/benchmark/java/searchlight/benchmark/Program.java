package searchlight.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A build of Searchlight that is run from outside, as a user runs it. */
record Program(String name, List<String> command) {
    private static final String ABSENT = "none";

    /** From a part's arguments: this build's jar, then the earlier jar and the installed package where they are given. */
    static List<Program> of(String[] arguments) {
        List<Program> programs = new ArrayList<>(List.of(jar("this jar", arguments[1])));
        if (!arguments[2].equals(ABSENT)) {
            programs.add(jar("the release", arguments[2]));
        }
        if (!arguments[3].equals(ABSENT)) {
            programs.add(new Program("installed", List.of(arguments[3])));
        }
        return programs;
    }

    private static Program jar(String name, String file) {
        return new Program(name, List.of(Measure.java(), "-jar", file));
    }

    ProcessBuilder with(String... arguments) {
        return new ProcessBuilder(
                        Stream.concat(command.stream(), Stream.of(arguments)).toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** Runs a command that must succeed. */
    String output(String... arguments) throws IOException, InterruptedException {
        Process process = with(arguments).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        Measure.check(process.waitFor() == 0, name + " printed " + output);
        return output;
    }
}
