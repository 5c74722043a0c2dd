package searchlight.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The same commands run by each build in turn, since a shared machine's speed drifts. */
final class CommandTimes {
    private static final int ROUNDS = 5;

    /** One figure from one run of a build. */
    private interface Trial {
        double run(Program program) throws IOException, InterruptedException;
    }

    private CommandTimes() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Inputs inputs = Inputs.of(arguments[0]);
        List<Program> programs = Program.of(arguments);
        Measure.print(
                "Medians of %d rounds for: %s",
                ROUNDS, programs.stream().map(Program::name).toList());
        byTurns("solve on grid A, ms", programs, program -> {
            long start = System.nanoTime();
            Measure.check(field(program.output("solve", "sample-maps/grid-a.py", "--json"), "cost") == 13, "grid A");
            return (System.nanoTime() - start) / 1e6;
        });
        byTurns("web page of A better guess, ms", programs, webPage("sample-maps/lessons/better-guess.searchlight"));
        byTurns(
                "web page of depth-first search on 123405786, ms",
                programs,
                webPage("--tiles", "123405786", "--course", "cs188", "--algorithm", "dfs"));
        for (String name : List.of("brc202d", "random512-10-0")) {
            Optional<Path> queries = inputs.find(name + ".map.scen");
            if (queries.isPresent()) {
                byTurns(
                        "A* on every query of " + name + ", ms",
                        programs,
                        program ->
                                field(program.output("scenarios", queries.get().toString(), "--json"), "searchMillis"));
            }
        }
        Optional<Path> reactor = inputs.find("reactor.txt");
        if (reactor.isPresent()) {
            byTurns(
                    "reactor.txt from anywhere, moves",
                    programs,
                    program -> field(
                            program.output(
                                    "solve",
                                    reactor.get().toString(),
                                    "--start",
                                    "anywhere",
                                    "--goal",
                                    "anywhere",
                                    "--json"),
                            "cost"));
        }
    }

    private static Trial webPage(String... problem) {
        return program -> {
            Path page = Files.createTempFile("lesson", ".html");
            List<String> command = new ArrayList<>(List.of("render", "-o", page.toString()));
            command.addAll(List.of(problem));
            long start = System.nanoTime();
            program.output(command.toArray(String[]::new));
            double millis = (System.nanoTime() - start) / 1e6;
            Files.delete(page);
            return millis;
        };
    }

    private static void byTurns(String name, List<Program> programs, Trial trial)
            throws IOException, InterruptedException {
        List<List<Double>> samples = programs.stream()
                .<List<Double>>map(program -> new ArrayList<>())
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            for (int index = 0; index < programs.size(); index++) {
                samples.get(index).add(trial.run(programs.get(index)));
            }
        }
        Measure.print(
                "%s: %s",
                name, samples.stream().map(Measure::median).map(Math::round).toList());
    }

    private static double field(String json, String name) {
        Matcher field = Pattern.compile('"' + name + "\":([\\d.]+)").matcher(json);
        Measure.check(field.find(), json);
        return Double.parseDouble(field.group(1));
    }
}
